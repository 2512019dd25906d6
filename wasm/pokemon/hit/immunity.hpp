#pragma once

#include "pokemon/hit/hit.hpp"

namespace tuxcalc::pokemon {

/// Settles the hit's `matchup` and `effectiveness`.
void settle_effectiveness(Hit& hit);

/// What keeps the move from doing anything to its target, if something does.
Cause obstacle_to(const Hit& hit);

}  // namespace tuxcalc::pokemon
