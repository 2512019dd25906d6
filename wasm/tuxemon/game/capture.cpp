#include "tuxemon/game/capture.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tuxcalc::tuxemon::game {
namespace {

/// A shake rolls a whole number from 0 to 65536.
constexpr double shake_rolls = 65537;
constexpr double gambler_most = 2;
constexpr int gambler_steps = 1000;

double fourth_power(double value) { return (value * value) * (value * value); }

/// The chance that all four shakes roll at most `limit`.
double four_shakes(double limit) { return fourth_power(std::min(limit + 1, shake_rolls) / shake_rolls); }

/// The sum of `four_shakes` over the whole limits below `end`, by the closed form for a sum of fourth powers.
double four_shakes_below(double end) {
  const double n = std::min(end, shake_rolls);
  const double fourth_powers = n * (n + 1) * (2 * n + 1) * (3 * n * n + 3 * n - 1) / 30;
  return fourth_powers / fourth_power(shake_rolls) + (end - n);
}

/// The chance of capture over every resistance that the throw can draw.
double chance_with(const Throw& attempt, double limit) {
  if (limit == 0) return 0;
  const double from = limit * std::min(attempt.lower_resistance, attempt.upper_resistance);
  const double to = limit * std::max(attempt.lower_resistance, attempt.upper_resistance);
  const double first = std::floor(from);
  const double last = std::floor(to);
  if (first == last || first + 1 >= shake_rolls) return four_shakes(first);
  const double ends = (first + 1 - from) * four_shakes(first) + (to - last) * four_shakes(last);
  const double between = four_shakes_below(last) - four_shakes_below(first + 1);
  return std::min(1.0, (ends + between) / (to - from));
}

double status_factor(const Throw& attempt) {
  const bool ignores_status = attempt.rule == BallRule::xero || attempt.rule == BallRule::omni;
  return attempt.has_bad_status && !ignores_status ? 1.2 : 1;
}

double ball_factor(const Throw& attempt) {
  switch (attempt.rule) {
    case BallRule::crusher:
      if (!attempt.has_bad_status) return 0.01;
      return std::min(1.4, ((permanent_stat(attempt.target, Stat::armour) / 5.0) * 0.01) + 1);
    case BallRule::gambler: return gambler_most / 2;
    case BallRule::xero: return attempt.matches ? 0.3 : 1.4;
    case BallRule::omni: return attempt.matches ? 1.4 : 0.3;
    case BallRule::favouring: return attempt.matches ? 1.5 : 0.2;
    case BallRule::gender: return attempt.matches ? 0.2 : 0.2 * 0.2;
    default: return attempt.modifier;
  }
}

CaptureOdds odds_at(const Throw& attempt, int hp, int max_hp) {
  CaptureOdds odds{.status_factor = status_factor(attempt), .ball_factor = ball_factor(attempt)};
  const auto limit_with = [&](double ball) {
    const double check = ((((3 * max_hp - 2 * hp) * attempt.catch_rate) * odds.status_factor) * ball) / (3 * max_hp);
    return check > 0 ? 524325 / (std::sqrt(std::sqrt(100 / check)) * 8) : 0;
  };
  odds.shake_limit = limit_with(odds.ball_factor);

  // The gambler draws its factor afresh, so its chance is the mean over the midpoints of equal steps.
  const int steps = attempt.rule == BallRule::gambler ? gambler_steps : 1;
  for (int step = 0; step < steps; ++step) {
    odds.chance += chance_with(attempt, limit_with(odds.ball_factor * (2 * step + 1) / steps));
  }
  odds.chance /= steps;
  odds.expected_throws = odds.chance > 0 ? 1 / odds.chance : std::numeric_limits<double>::infinity();
  return odds;
}

Result<void> validate_throw(const Throw& attempt) {
  Checks checks;
  checks.part("target", validate(attempt.target));
  checks.range(attempt.catch_rate, 0, max_catch_rate, "target.species.catchRate");
  for (const double resistance : {attempt.lower_resistance, attempt.upper_resistance}) {
    checks.range(resistance, 0, max_catch_resistance, "target.species.catchResistance");
  }
  return checks.range(attempt.modifier, 0, max_ball_modifier, "ball").result();
}

}  // namespace

Result<CaptureOdds> capture(const Throw& attempt) {
  return validate_throw(attempt).transform([&] {
    const int max_hp = permanent_stat(attempt.target, Stat::hp);
    return odds_at(attempt, attempt.target.hp.value_or(max_hp), max_hp);
  });
}

Result<std::vector<CaptureOdds>> capture_by_hp(const Throw& attempt) {
  return validate_throw(attempt).transform([&] {
    const int max_hp = permanent_stat(attempt.target, Stat::hp);
    std::vector<CaptureOdds> by_hp(max_hp);
    for (int hp = 1; hp <= max_hp; ++hp) by_hp[hp - 1] = odds_at(attempt, hp, max_hp);
    return by_hp;
  });
}

}  // namespace tuxcalc::tuxemon::game
