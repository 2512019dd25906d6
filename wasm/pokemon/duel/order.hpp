#pragma once

#include <array>
#include "odds/dice.hpp"
#include "pokemon/hit/hit.hpp"

namespace tuxcalc::pokemon {

/// Which side acts first in a turn in which they use these moves.
inline int side_to_move_first(const Battle& battle, State& state, std::array<const Move*, 2> moves, odds::Dice& dice) {
  // In tenths, as some effects move a monster only within its priority.
  const auto haste = [&](int side) {
    const Battler self{battle, state, side};
    const int priority = 10 * priority_of(self, *moves[side]);
    if (self.holds(Item::quick_claw) && dice.chance(0.2)) return priority + 1;
    return priority - int{self.holds(Item::lagging_tail) || self.has(Ability::stall)};
  };
  const int first = haste(0);
  const int second = haste(1);
  if (first != second) return first > second ? 0 : 1;
  const std::optional<int> faster = faster_side(battle, state);
  return faster ? *faster : dice.pick(2);
}

}  // namespace tuxcalc::pokemon
