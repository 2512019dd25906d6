#pragma once

#include <optional>
#include "pokemon/attack.hpp"

namespace tuxcalc::pokemon {

enum class Goal : std::uint8_t { survive, knock_out };

struct Target {
  Goal goal = Goal::survive;
  int uses = 1;
  double chance = 1;  ///< The least that will do.
};

struct Spread {
  Stats evs;              ///< The whole spread, with the monster's other EVs as they were.
  Stat stat = Stat::atk;  ///< The one that this attack reads. Surviving may take HP too.
  double chance = 0;
};

/// The fewest EVs with which the defender survives, or the attacker knocks out. Empty if no legal spread does.
Result<std::optional<Spread>> least_evs(const Attack& attack, Target target);

}  // namespace tuxcalc::pokemon
