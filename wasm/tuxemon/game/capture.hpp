#pragma once

#include <cstdint>
#include <vector>

#include "tuxemon/game/monster.hpp"

namespace tuxcalc::tuxemon::game {

inline constexpr int max_catch_rate = 100;
inline constexpr int max_catch_resistance = 2;
inline constexpr int max_ball_modifier = 1000;

/// How a ball's factor is found. `favouring` is for the balls that favour a type or a time of day.
enum class BallRule : std::uint8_t { fixed, crusher, gambler, xero, omni, favouring, gender };

struct Throw {
  Monster target;
  double catch_rate = max_catch_rate;
  double lower_resistance = 1;
  double upper_resistance = 1;
  bool has_bad_status = false;
  BallRule rule = BallRule::fixed;
  double modifier = 1;  ///< The factor of a `fixed` ball.
  /// The target has what the ball favours; for xero and omni, the same types as the thrower's monster.
  bool matches = false;
};

struct CaptureOdds {
  double chance = 0;
  double expected_throws = 0;  ///< Infinite when the chance is 0.
  double status_factor = 1;
  double ball_factor = 1;  ///< The gambler's is its mean.
  double shake_limit = 0;  ///< What a shake's roll must not pass, before the resistance scales it.
};

Result<CaptureOdds> capture(const Throw& attempt);

/// The odds at each HP, from 1 to the target's maximum.
Result<std::vector<CaptureOdds>> capture_by_hp(const Throw& attempt);

}  // namespace tuxcalc::tuxemon::game
