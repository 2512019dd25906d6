#pragma once

#include <optional>

#include "go/stats.hpp"

namespace tuxcalc::go {

struct MainSeriesStats {
  int hp = 1;
  int atk = 1;
  int def = 1;
  int spa = 1;
  int spd = 1;
  int spe = 1;
};

/// GO's base stats for those of the main series. A Mega or Primal also gives its `normal_form`'s.
Result<Triple> derive_base_stats(const MainSeriesStats& stats, const std::optional<MainSeriesStats>& normal_form);

}  // namespace tuxcalc::go
