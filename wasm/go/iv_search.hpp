#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "go/stats.hpp"

namespace tuxcalc::go {

enum class Origin : std::uint8_t {
  unknown,
  wild,
  weather_boosted,
  raid,
  egg,
  research,
  league_reward,
  shadow_raid,
  good_trade,
  great_trade,
  ultra_trade,
  best_trade,
  lucky_trade,
  purified
};

/// What the game's screen shows.
struct Reading {
  Triple base;
  int cp = 10;
  std::optional<int> hp;
  std::optional<int> stars;
  std::optional<double> level;
  Origin origin = Origin::unknown;
  bool is_as_caught = false;  ///< Never powered up, so its level is one that its origin gives.
};

/// Four numbers for each fit, since there can be thousands: twice its level, then its three IVs. By level, then IVs.
Result<std::vector<int>> fitting_spreads(const Reading& reading);

int iv_floor(Origin origin);

}  // namespace tuxcalc::go
