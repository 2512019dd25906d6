#pragma once

#include <optional>
#include <vector>

#include "go/stats.hpp"

namespace tuxcalc::go {

struct League {
  int cp_cap = 1500;
  double level_cap = max_power_up_level;
  int iv_floor = 0;
};

/// A spread at the highest level that the league allows it.
struct Entrant {
  Triple ivs;
  double level = 1;
  Stats stats;
  double product = 0;
  double share_of_best = 0;
  int rank = 0;
};

struct Ranking {
  std::optional<Entrant> own;  ///< Empty if it is over the cap even at level 1.
  std::vector<Entrant> best;
  int count = 0;  ///< Of the spreads that fit under the cap.
};

Result<void> validate(const League& league);

/// Empty if it is over the cap even at level 1.
std::optional<double> best_level(Triple base, Triple ivs, const League& league);

/// Best first: by stat product, then Attack. Spreads equal in both share a rank, and the next is skipped.
std::vector<Entrant> entrants(Triple base, const League& league);

Result<Ranking> rank(Triple base, Triple ivs, const League& league, int best_count);

}  // namespace tuxcalc::go
