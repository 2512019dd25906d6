#pragma once

#include <array>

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

/// The level to buy in order to fight at `level`. Past 50 a Best Buddy's boost gives the rest: 50.5 comes from 49.5.
double powered_level(double level);

/// The cost between any two levels at one Pokémon's prices, for a search that asks many times.
class PriceList {
 public:
  /// The levels of `prices` are not read. The rest must be valid.
  explicit PriceList(PowerUp prices);

  /// Of fighting at the level `to`. It is nothing if that needs no power-up.
  Cost between(double from, double to) const;

 private:
  std::array<Cost, 2 * max_power_up_level + 1> from_first_level_{};  ///< By half levels.
};

}  // namespace tuxcalc::go
