#pragma once

#include <optional>

#include "odds/knockout.hpp"

namespace tuxcalc::odds {

/// Chance events that the caller has pinned. An empty one is left to chance.
struct Assume {
  std::optional<bool> hit;
  std::optional<bool> critical;
  std::optional<int> hits;
};

constexpr double chance_unless_pinned(std::optional<bool> pinned, double chance) {
  return pinned ? double(*pinned) : chance;
}

/// What every rule set reports about an attack.
struct AttackOdds {
  Span hit;  ///< One use that lands without a critical hit.
  std::optional<Span> critical;
  Distribution outcomes;  ///< One use, with overkill merged at the target's HP.
  KnockoutCurve knockout;
};

/// One row of a sweep over many targets.
struct AttackSummary {
  double min = 0;
  double max = 0;
  int uses = 0;
  double chance = 0;
  int max_hp = 0;
};

inline AttackSummary summarise(Span hit, const KnockoutCurve& curve, int max_hp) {
  const auto [uses, chance] = first_knockout(curve);
  return {hit.min, hit.max, uses, chance, max_hp};
}

}  // namespace tuxcalc::odds
