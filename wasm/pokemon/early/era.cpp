#include "pokemon/early/era.hpp"

namespace tuxcalc::pokemon {

// Alone in its file, which the linker then skips for a module that has its own.
bool is_early(int generation) { return generation <= 4; }

}  // namespace tuxcalc::pokemon
