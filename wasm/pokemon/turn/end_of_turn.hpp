#pragma once

#include "odds/dice.hpp"
#include "pokemon/battler.hpp"

namespace tuxcalc::pokemon {

/// Returns whether the count has just run out.
inline bool count_down(std::uint8_t& turns) { return turns != 0 && turns != lasting && --turns == 0; }

/// The two parts of `end_turn`, between which Future Sight strikes. The first returns the side that goes first.
int end_turn_of_weather(const Battle& battle, State& state, odds::Dice& dice);
void end_rest_of_turn(const Battle& battle, State& state, int first, odds::Dice& dice);

/// Plays what happens between turns. It stops when a monster falls.
inline void end_turn(const Battle& battle, State& state, odds::Dice& dice) {
  end_rest_of_turn(battle, state, end_turn_of_weather(battle, state, dice), dice);
}

}  // namespace tuxcalc::pokemon
