#pragma once

#include <algorithm>
#include <cstdint>

#include "odds/policy.hpp"
#include "support/result.hpp"

namespace tuxcalc::odds {

inline constexpr double least_effort = 1e-4;

/// How a duel is played, and how hard it is worked at. Budgets count work, not time, so every device answers alike.
struct Terms {
  Policies policies;
  double effort = 1;  ///< A share of each budget.
  std::uint32_t seed = 1;
  bool wants_advice = true;

  /// About a second's worth.
  int most_forward_plays() const { return std::max(20'000, static_cast<int>(1'500'000 * effort)); }

  /// About five seconds' worth.
  double most_search_work() const { return 6'000'000 * effort; }

  int fights() const { return std::clamp(static_cast<int>(40'000 * effort), 200, 10'000); }
};

/// `move_counts` is how many moves each side's policy can name.
inline Result<void> validate(const Terms& terms, std::array<int, 2> move_counts) {
  return Checks{}
      .that(terms.policies[0].fits(move_counts[0]), "policy.a", ProblemCode::unknown_move)
      .that(terms.policies[1].fits(move_counts[1]), "policy.b", ProblemCode::unknown_move)
      .between(terms.effort, least_effort, 1, 0, "effort")
      .result();
}

}  // namespace tuxcalc::odds
