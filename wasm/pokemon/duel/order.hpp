#pragma once

#include <array>
#include "odds/dice.hpp"
#include "pokemon/hit/hit.hpp"
#include "pokemon/turn/changes.hpp"

namespace tuxcalc::pokemon {

/// Whether Quick Draw, a Quick Claw or a Custap Berry puts it first within its priority.
inline bool hurries(const Battler& self, const Move& move, odds::Dice& dice) {
  if (self.has(Ability::quick_draw) && move.category != Category::status && dice.chance(0.3)) return true;
  if (self.holds(Item::quick_claw)) return dice.chance(0.2);
  if (!self.holds(Item::custap_berry) || !self.is_at_most(self.has(Ability::gluttony) ? 2 : 4) ||
      !self.can_eat_berries())
    return false;
  eat_berry(self);
  return true;
}

/// Which side acts first in a turn in which they use these moves.
inline int side_to_move_first(const Battle& battle, State& state, std::array<const Move*, 2> moves, odds::Dice& dice) {
  // In tenths, as some effects move a monster only within its priority.
  const auto haste = [&](int side) {
    const Battler self{battle, state, side};
    const int priority = 10 * priority_of(self, *moves[side]);
    if (self.has(Ability::mycelium_might) && moves[side]->category == Category::status) return priority - 1;
    if (hurries(self, *moves[side], dice)) return priority + 1;
    return priority - int{self.holds(Item::lagging_tail) || self.has(Ability::stall)};
  };
  const int first = haste(0);
  const int second = haste(1);
  if (first != second) return first > second ? 0 : 1;
  const std::optional<int> faster = faster_side(battle, state);
  return faster ? *faster : dice.pick(2);
}

}  // namespace tuxcalc::pokemon
