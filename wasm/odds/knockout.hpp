#pragma once

#include <span>
#include <vector>

#include "odds/distribution.hpp"

namespace tuxcalc::odds {

inline constexpr int max_uses = 100;

/// In place of a number of uses: stop at the first that can knock out.
inline constexpr int until_possible = -1;

/// Entry n is the chance that the target is down after n + 1 uses. It ends at the first 1, or at the limit of uses.
using KnockoutCurve = std::vector<double>;

inline bool is_complete(const KnockoutCurve& curve, int uses) {
  if (curve.empty()) return false;
  if (uses == until_possible) return curve.back() > 0 || curve.size() == max_uses;
  return curve.back() == 1 || std::ssize(curve) >= uses;
}

/// Keeps rounding from passing off a possible event as impossible, or an uncertain one as certain.
double honest_chance(double chance, bool can_happen, bool can_fail);

/// For uses that do not affect each other. Use n deals `cycle[n % cycle.size()]`, which is never negative.
KnockoutCurve knockout_curve(std::span<const Distribution> cycle, int hp, int uses = max_uses);

inline KnockoutCurve knockout_curve(const Distribution& damage, int hp, int uses = max_uses) {
  return knockout_curve({&damage, 1}, hp, uses);
}

/// The fewest uses that can knock out, and their chance. Both are 0 if the curve never leaves 0.
struct FirstKnockout {
  int uses = 0;
  double chance = 0;
};

FirstKnockout first_knockout(const KnockoutCurve& curve);

}  // namespace tuxcalc::odds
