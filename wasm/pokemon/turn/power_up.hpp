#pragma once

#include "odds/dice.hpp"
#include "pokemon/hit/hit.hpp"

namespace tuxcalc::pokemon {

/// Z-Moves and Dynamax. The facts are those of Pokémon Showdown's simulator, @pkmn/sim (MIT).

/// The Z-Move or Max Move that `move` now becomes, or else `move`. It lasts as long as the battle.
const Move& powered_form(const Battler& user, const Move& move);

inline const Move& as_used(const Battler& user, const Move& move) {
  return user.now.has_z_move || user.is_dynamaxed() ? powered_form(user, move) : move;
}

/// Once it has entered, and before the first turn.
void power_up(const Battler& self);

/// What a status move gains as a Z-Move, whether or not it then works.
void apply_z_power(const Battler& user, const Move& move);

/// After a Z-Move or a Max Move.
void finish_powered_use(const Hit& hit, bool has_landed, odds::Dice& dice);

/// At the end of a turn: G-Max Wildfire and its kin.
void suffer_scourge(const Battler& self);

/// After all else in a turn.
void count_dynamax_down(const Battler& self);

}  // namespace tuxcalc::pokemon
