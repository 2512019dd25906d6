#pragma once

#include <optional>
#include "pokemon/hit/hit.hpp"

namespace tuxcalc::pokemon {

/// The move's power before modifiers.
int power_of(const Hit& hit);

/// The damage of a move that ignores the formula.
std::optional<int> fixed_damage(const Hit& hit);

/// The most HP with which the target would take the same damage from this hit as with `hp`, and survive it alike.
int last_hp_like(const Hit& hit, int hp);

}  // namespace tuxcalc::pokemon
