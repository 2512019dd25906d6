#pragma once

#include "pokemon/battler.hpp"

namespace tuxcalc::pokemon {

/// The battle once both monsters have entered: after hazards, and the abilities and items that act on entry.
/// `first_in_tie` is the side whose ability acts first if their Speeds are equal.
State opening_state(const Battle& battle, int first_in_tie = 0);

}  // namespace tuxcalc::pokemon
