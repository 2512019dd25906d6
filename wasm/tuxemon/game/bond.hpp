#pragma once

#include <algorithm>

#include "tuxemon/food.hpp"

namespace tuxcalc::tuxemon::game {

inline constexpr int max_bond = 100;
inline constexpr int starting_bond = 25;
inline constexpr int bond_per_foe = 3;

constexpr int bond_change(Preference preference) {
  switch (preference) {
    case Preference::great: return 10;
    case Preference::good: return 5;
    case Preference::bad: return -5;
    case Preference::terrible: return -10;
    default: return 0;
  }
}

constexpr int changed_bond(int bond, int change) {
  return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{bond} + change, 0, max_bond));
}

}  // namespace tuxcalc::tuxemon::game
