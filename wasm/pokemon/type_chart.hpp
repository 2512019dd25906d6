#pragma once

#include "pokemon/vocabulary.hpp"

namespace tuxcalc::pokemon {

/// 0, 0.5, 1 or 2. A typeless or Stellar move, and a missing type, are neutral.
double matchup(Type attack, Type defence, int generation);

/// The product of the matchups of every attacking type with every defending one.
double effectiveness(Types attack, Types defence, int generation);

}  // namespace tuxcalc::pokemon
