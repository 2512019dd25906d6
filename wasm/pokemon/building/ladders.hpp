#pragma once

#include "pokemon/building/search.hpp"
#include "pokemon/monster.hpp"

namespace tuxcalc::pokemon {

/// Every value that points can give each stat, from `least` points on.
inline Ladders ladders_of(Monster monster, const Stats& least = {}) {
  Ladders ladders;
  for (int points = 0; points <= training_of(monster).per_stat; ++points) {
    monster.evs.values.fill(points);
    const Stats values = stats_of(monster);
    for (std::size_t stat = 0; stat < stat_count; ++stat) {
      std::vector<Rung>& ladder = ladders[stat];
      const bool is_step = ladder.empty() || ladder.back().value < values.values[stat];
      if (is_step && points >= least.values[stat]) ladder.push_back({points, values.values[stat]});
    }
  }
  return ladders;
}

}  // namespace tuxcalc::pokemon
