#pragma once

#include "odds/dice.hpp"
#include "pokemon/battler.hpp"

namespace tuxcalc::pokemon {

/// Plays what happens between turns. It stops when a monster falls.
void end_turn(const Battle& battle, State& state, odds::Dice& dice);

}  // namespace tuxcalc::pokemon
