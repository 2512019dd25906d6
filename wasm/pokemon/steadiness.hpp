#pragma once

#include "pokemon/attack.hpp"

namespace tuxcalc::pokemon {

/// Whether a knockout only gets likelier as the attacking stat rises, and less likely as the defending one does.
/// Then a search may stop at the first value that fails. It never holds for HP.
bool is_steady(const Attack& attack);

}  // namespace tuxcalc::pokemon
