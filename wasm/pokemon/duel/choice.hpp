#pragma once

#include "pokemon/battler.hpp"
#include "pokemon/duel/duel.hpp"

namespace tuxcalc::pokemon {

/// Struggle stands in for no move too.
inline const Move& move_in(const Duelist& duelist, int slot) {
  return slot >= struggling ? struggle : duelist.moves[slot];
}

/// Picks the slot of the move that `self` uses this turn.
int choose_move(const Battler& self, const Duelist& duelist, odds::Dice& dice);

/// A Choice item locks a move in only once it is used.
void commit_to_move(const Battler& self);

/// Whether the next turn needs to know this turn's move.
bool remembers_move(const Battler& self, const Move& move);

}  // namespace tuxcalc::pokemon
