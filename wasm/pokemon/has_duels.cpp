#include "pokemon/battler.hpp"

namespace tuxcalc::pokemon {

// Alone in its file, which the linker then skips for a module that has its own.
bool has_duels() { return true; }

}  // namespace tuxcalc::pokemon
