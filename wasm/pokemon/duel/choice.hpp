#pragma once

#include "pokemon/battler.hpp"
#include "pokemon/duel/duel.hpp"

namespace tuxcalc::pokemon {

/// Struggle stands in for no move too.
inline const Move& move_in(const Duelist& duelist, int slot) {
  return slot >= struggling ? struggle : duelist.moves[slot];
}

/// The slots of the moves that `self` may use this turn.
odds::Choices usable_moves(const Battler& self, const Duelist& duelist);

/// The place among them of the one with the most mean damage in a turn. Damage past that of a sure knockout counts for
/// nothing, and a tie goes to priority.
int strongest_of(const Battler& self, const Duelist& duelist, const odds::Choices& usable);

/// A Choice item locks a move in only once it is used.
void commit_to_move(const Battler& self);

/// Whether the next turn needs to know this turn's move.
bool remembers_move(const Battler& self, const Move& move);

}  // namespace tuxcalc::pokemon
