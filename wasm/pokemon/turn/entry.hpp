#pragma once

#include "pokemon/battler.hpp"

namespace tuxcalc::pokemon {

/// The battle once both monsters have entered: after hazards, and the abilities and items that act on entry.
State opening_state(const Battle& battle);

}  // namespace tuxcalc::pokemon
