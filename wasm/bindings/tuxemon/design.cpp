#include "bindings/tuxemon/design_light_calls.hpp"

namespace tuxcalc::bindings {

TUXCALC_MODULE(calls) {
  add_light(calls);
  calls.add("designExperienceAt(monster, level, scope)", call<experience_at>);
  calls.add("designDuel(duel, terms)", call<solve>);
  calls.add("commandOf(code)", call<Command::from>);
}

}  // namespace tuxcalc::bindings
