#include "tuxemon/game/battle/round.hpp"

namespace tuxcalc::tuxemon::game {

// Alone in its file, which the linker then skips for a module that has its own.
bool has_duels() { return true; }

}  // namespace tuxcalc::tuxemon::game
