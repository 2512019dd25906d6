#pragma once

#include "pokemon/battler.hpp"
#include "pokemon/duel/duel.hpp"

namespace tuxcalc::pokemon {

/// Struggle stands in for no move too.
inline const Move& move_in(const Duelist& duelist, int slot) {
  return slot >= struggling ? struggle : duelist.moves[slot];
}

/// The slots of the moves that `self` may use this turn.
odds::Choices usable_moves(const Battler& self, const Duelist& duelist, const Duelist& foe);

/// Added to a slot, for the choice to Terastallize and then use that move.
inline constexpr int with_tera = 8;

/// Added likewise, for a move that it has copied from the foe.
inline constexpr int as_copied = 16;

constexpr bool takes_tera(int code) {
  return code % as_copied >= with_tera && code % as_copied < with_tera + max_moves;
}
constexpr int slot_of(int code) { return code < 2 * as_copied ? code % with_tera : code; }

/// Adds those choices to `self`'s usable moves, if it may still Terastallize.
void add_tera_choices(const Battler& self, odds::Choices& choices);
void terastallize(const Battler& self);

/// What a move promises, without critical hits that are left to chance.
struct Prospect {
  double mean = 0;  ///< The damage of a use that lands.
  double least = 0;
  double share = 0;  ///< Its accuracy, halved if it takes two turns.
  bool knocks_out = false;
};

Prospect prospect_of(const Battler& self, const Move& move);

/// The place among `usable` of the one with the most mean damage in a turn. Damage past that of a sure knockout counts
/// for nothing, and a tie goes to priority.
int strongest_of(const Battler& self, const Duelist& duelist, const odds::Choices& usable);

/// A Choice item locks a move in only once it is used.
void commit_to_move(const Battler& self);

/// Whether the next turn needs to know this turn's move.
bool remembers_move(const Battler& self, const Move& move);

}  // namespace tuxcalc::pokemon
