#pragma once

#include <optional>
#include "pokemon/attack.hpp"

namespace tuxcalc::pokemon {

enum class Goal : std::uint8_t { survive, knock_out };

struct Target {
  Goal goal = Goal::survive;
  int uses = 1;
  double chance = 1;      ///< The least that will do.
  bool may_free = false;  ///< The spread may pass the total cap, for the player to take EVs from other stats.
};

struct Spread {
  Stats evs;              ///< The whole spread, with the monster's other EVs as they were.
  Stat stat = Stat::atk;  ///< The one that this attack reads. Surviving may take HP too.
  double chance = 0;
  int to_free = 0;  ///< How far it is over the total cap.
};

/// The fewest EVs with which the defender survives, or the attacker knocks out. Empty if no spread does.
/// HP that the defender was given stays as given, whatever its maximum becomes.
Result<std::optional<Spread>> least_evs(const Attack& attack, Target target);

}  // namespace tuxcalc::pokemon
