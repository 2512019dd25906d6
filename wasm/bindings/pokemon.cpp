#include "bindings/pokemon_building.hpp"
#include "bindings/pokemon_light_calls.hpp"
#include "pokemon/duel/choice.hpp"
#include "pokemon/duel/duel.hpp"
#include "pokemon/duel/replay.hpp"

namespace tuxcalc::bindings {

TUXCALC_STRUCT(Duelist, monster, moves)
TUXCALC_STRUCT(Duel, rules, sides, field)
TUXCALC_STRUCT(Glimpse, hp, status, stages, holds_item, substitute_hp)
TUXCALC_STRUCT(Replay, turns, chances)

TUXCALC_MODULE(calls) {
  add_light(calls);
  add_building(calls);
  calls.add("duel(duel, terms)", call<solve>);
  calls.constant("withTera", with_tera);
  calls.constant("asCopied", as_copied);
  calls.add("replay(duel, turns)", call<replay>);
}

}  // namespace tuxcalc::bindings
