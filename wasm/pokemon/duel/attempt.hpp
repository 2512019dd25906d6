#pragma once

#include "odds/dice.hpp"
#include "pokemon/battler.hpp"
#include "pokemon/move.hpp"

namespace tuxcalc::pokemon {

/// Plays all that can cost a monster its move: recharging, sleep, freezing, Truant, flinching, confusion, paralysis.
bool gets_to_move(const Battler& self, const Move& move, odds::Dice& dice);

/// Whether the move takes a turn before it strikes, as things stand.
bool needs_to_wind_up(const Battler& self, const Move& move);

}  // namespace tuxcalc::pokemon
