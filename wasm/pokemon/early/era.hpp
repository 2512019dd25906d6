#pragma once

namespace tuxcalc::pokemon {

/// Whether generations 1 to 4 have the say. A wasm module serves either them or the later ones, and defines this as a
/// constant, so that the linker drops the other era's code. Any other program gets the definition in era.cpp.
bool is_early(int generation);

}  // namespace tuxcalc::pokemon
