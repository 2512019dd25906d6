#include "tuxemon/game/capture.hpp"

#include <algorithm>
#include <cmath>

#include "support/check.hpp"
#include "support/random.hpp"

using namespace tuxcalc::testing;
using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::game;

namespace {

/// At a level-13 dragon, which has 120 HP and 140 armour.
Throw throw_at(int hp, double lower = 1, double upper = 1) {
  const Monster dragon{.shape = {6, 6, 7, 6, 5, 6}, .level = 13, .hp = hp};
  return {.target = dragon, .lower_resistance = lower, .upper_resistance = upper};
}

double chance_limit_by_limit(double from, double to) {
  double total = 0;
  for (int limit = static_cast<int>(from); limit < to; ++limit) {
    const double width = std::min(limit + 1.0, to) - std::max(limit + 0.0, from);
    total += width * std::pow(std::min(limit + 1, 65537) / 65537.0, 4);
  }
  return total / (to - from);
}

double factor_of(BallRule rule, bool matches, bool has_bad_status = false) {
  Throw attempt = throw_at(120);
  attempt.rule = rule;
  attempt.matches = matches;
  attempt.has_bad_status = has_bad_status;
  const CaptureOdds odds = *capture(attempt);
  return odds.ball_factor * odds.status_factor;
}

}  // namespace

TEST_CASE("example 26: capture with a plain ball") {
  CHECK_THAT(capture(throw_at(120))->chance, near(0.333431, 5e-7));
  CHECK_THAT(capture(throw_at(120, 0.95, 1.25))->chance, near(0.506347, 5e-7));
  CHECK_THAT(capture(throw_at(1, 0.95, 1.25))->chance, near(0.983334, 5e-7));
}

TEST_CASE("example 27: capture with a bad status and a better ball") {
  Throw attempt = throw_at(30, 0.85, 1.1);
  attempt.catch_rate = 35;
  attempt.has_bad_status = true;
  attempt.modifier = 1.5;
  const CaptureOdds odds = *capture(attempt);
  CHECK_THAT(odds.shake_limit, near(55789.2348, 5e-5));
  CHECK_THAT(odds.chance, near(0.490184, 5e-7));
  CHECK_THAT(odds.expected_throws, near(1 / 0.490184, 1e-5));
}

TEST_CASE("capture: the closed form equals the sum over every shake limit") {
  Random random{7};
  for (int i = 0; i < 60; ++i) {
    const double lower = 0.5 + random.unit();
    Throw attempt = throw_at(random.between(1, 120), lower, lower + (random.one_in(3) ? 3e-5 : 0.3));
    attempt.catch_rate = random.between(1, 100);
    attempt.modifier = 0.1 + 3 * random.unit();
    const CaptureOdds odds = *capture(attempt);
    const double limit = odds.shake_limit;
    CHECK_THAT(odds.chance, near(chance_limit_by_limit(limit * lower, limit * attempt.upper_resistance), 1e-10));
  }
}

TEST_CASE("capture: each ball's factor") {
  CHECK(factor_of(BallRule::crusher, false) == 0.01);
  CHECK_THAT(factor_of(BallRule::crusher, false, true), near(1.28 * 1.2));
  CHECK(factor_of(BallRule::xero, true, true) == 0.3);
  CHECK(factor_of(BallRule::xero, false) == 1.4);
  CHECK(factor_of(BallRule::omni, true, true) == 1.4);
  CHECK(factor_of(BallRule::omni, false) == 0.3);
  CHECK(factor_of(BallRule::favouring, true) == 1.5);
  CHECK(factor_of(BallRule::favouring, false) == 0.2);
  CHECK(factor_of(BallRule::gender, true) == 0.2);
  CHECK_THAT(factor_of(BallRule::gender, false), near(0.04));
}

TEST_CASE("capture: the gambler averages over its draw") {
  // At 1 HP the chance is close to min(1, slope × factor), whose mean over 0 to 2 is 1 − 1 / (4 × slope).
  Throw attempt = throw_at(1);
  attempt.rule = BallRule::gambler;
  const double slope = (358.0 / 360) * std::pow((65540.625 + 0.5) / 65537, 4);
  CHECK_THAT(capture(attempt)->chance, near(1 - 1 / (4 * slope), 1e-5));
}

TEST_CASE("capture: certain, impossible and refused throws") {
  Throw attempt = throw_at(120, 0.95, 1.25);
  attempt.modifier = 99;
  CHECK(capture(attempt)->chance == 1);
  attempt.catch_rate = 0;
  CHECK(capture(attempt)->chance == 0);
  CHECK(std::isinf(capture(attempt)->expected_throws));
  attempt.catch_rate = 101;
  CHECK(refused_field(capture(attempt)) == "target.species.catchRate");
  CHECK(refused_field(capture_by_hp(throw_at(121))) == "target.hp");
}

TEST_CASE("capture: the chance falls as HP rises") {
  const auto by_hp = *capture_by_hp(throw_at(60, 0.95, 1.25));
  REQUIRE(by_hp.size() == 120);
  CHECK_THAT(by_hp.front().chance, near(0.983334, 5e-7));
  CHECK_THAT(by_hp.back().chance, near(0.506347, 5e-7));
  CHECK(std::ranges::is_sorted(by_hp, std::greater{}, &CaptureOdds::chance));
}
