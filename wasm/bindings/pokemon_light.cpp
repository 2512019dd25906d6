#include "bindings/pokemon_light_calls.hpp"
#include "pokemon/battler.hpp"

bool tuxcalc::pokemon::has_duels() { return false; }

namespace tuxcalc::bindings {

TUXCALC_MODULE(calls) { add_light(calls); }

}  // namespace tuxcalc::bindings
