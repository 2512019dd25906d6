#pragma once

#include <cstdint>
#include <functional>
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
  // What the appraisal's three bars show.
  std::optional<int> attack_iv;
  std::optional<int> defense_iv;
  std::optional<int> stamina_iv;
};

struct Fit {
  double level = 1;
  Triple ivs;
  Stats stats;  ///< With the CP and HP that were read.
  /// The formula is 1 off the reading, by so little that the game's own rounding could show it.
  bool is_within_rounding = false;
};

struct Span {
  double least = 0;
  double most = 0;
};

/// Of all the fits, however few are listed.
struct FitSummary {
  Span level;
  Span attack;  ///< These four are of the IVs.
  Span defense;
  Span stamina;
  Span sum;
  Fit most_attack;  ///< These three are the first with the most of that stat.
  Fit most_defense;
  Fit most_hp;
};

struct Fits {
  int count = 0;
  int within_rounding = 0;  ///< How many of them.
  std::optional<FitSummary> summary;
  std::vector<Fit> listed;
};

Result<void> validate(const Reading& reading);

/// Calls `visit` with each fit of a valid reading: by level, then IVs. There can be 400,000.
void each_fit(const Reading& reading, const std::function<void(const Fit&)>& visit);

Result<Fits> fitting_spreads(const Reading& reading, int most_listed);

int iv_floor(Origin origin);

}  // namespace tuxcalc::go
