#include "bindings/pokemon_building.hpp"
#include "bindings/pokemon_light_calls.hpp"
#include "pokemon/duel/choice.hpp"
#include "pokemon/duel/duel.hpp"

namespace tuxcalc::bindings {

TUXCALC_STRUCT(Duelist, monster, moves)
TUXCALC_STRUCT(Duel, rules, sides, field)

TUXCALC_MODULE(calls) {
  add_light(calls);
  add_building(calls);
  calls.add("duel(duel, terms)", call<solve>);
  calls.constant("withTera", with_tera);
}

}  // namespace tuxcalc::bindings
