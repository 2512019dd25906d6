#include "bindings/tuxemon/fight.hpp"
#include "bindings/tuxemon/game_light_calls.hpp"

namespace tuxcalc::bindings {

TUXCALC_MODULE(calls) {
  add_light(calls);
  calls.add("gameFight(fight, terms)", call<solve>);
  calls.add("gameFirstPositions(fight)", call<first_positions>);
  calls.add("gameChoices(fight)", call<choices_of>);
  calls.add("gameOutcomes(fight, code)", call<outcomes_of>);
  calls.add("commandOf(code)", call<Command::from>);
}

}  // namespace tuxcalc::bindings
