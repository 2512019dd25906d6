#include "bindings/tuxemon/game_light_calls.hpp"
#include "tuxemon/game/battle/round.hpp"

bool tuxcalc::tuxemon::game::has_duels() { return false; }

namespace tuxcalc::bindings {

TUXCALC_MODULE(calls) { add_light(calls); }

}  // namespace tuxcalc::bindings
