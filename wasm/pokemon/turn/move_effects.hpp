#pragma once

#include "odds/dice.hpp"
#include "pokemon/hit/hit.hpp"

namespace tuxcalc::pokemon {

/// What a move does after each hit, by chance.
void apply_secondaries(const Hit& hit, odds::Dice& dice);

/// What a move does once, if it landed. For a status move that is all that it does.
void apply_primaries(const Hit& hit, odds::Dice& dice);

}  // namespace tuxcalc::pokemon
