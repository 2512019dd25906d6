#pragma once

#include "odds/dice.hpp"
#include "pokemon/hit/hit.hpp"

namespace tuxcalc::pokemon {

/// What a move that has landed does beside its figures, where only a duel can show it.
void apply_tactic(const Hit& hit, odds::Dice& dice);

}  // namespace tuxcalc::pokemon
