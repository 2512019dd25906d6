#pragma once

#include "odds/dice.hpp"
#include "pokemon/duel/duel.hpp"
#include "pokemon/hit/hit.hpp"

namespace tuxcalc::pokemon {

/// What a move that has landed does beside its figures, where only a duel can show it.
void apply_tactic(const Hit& hit, odds::Dice& dice);

/// The same, for moves that change stats, items, types or the field. `apply_tactic` calls it.
void apply_shift(const Hit& hit);

/// Conversion, which asks about the user's moves.
void convert(const Battler& user, const Duelist& own, odds::Dice& dice);

/// At the end of a turn: Gravity and the rooms run down, and items that were held off work again.
void run_shifts_down(const Battler& first, bool had_embargo, odds::Dice& dice);

}  // namespace tuxcalc::pokemon
