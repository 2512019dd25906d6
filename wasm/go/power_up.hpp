#pragma once

#include "go/stats.hpp"

namespace tuxcalc::go {

struct PowerUp {
  double from = 1;
  double to = 1;
  bool is_shadow = false;
  bool is_purified = false;
  bool is_lucky = false;
  bool is_eternatus = false;  ///< It has candy prices of its own.
};

struct Cost {
  int stardust = 0;
  int candy = 0;
  int xl_candy = 0;
  friend bool operator==(Cost, Cost) = default;
};

Result<Cost> cost_of(const PowerUp& power_up);

}  // namespace tuxcalc::go
