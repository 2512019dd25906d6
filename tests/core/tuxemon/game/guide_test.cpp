#include "tuxemon/game/guide.hpp"

#include <cmath>

#include "support/check.hpp"

using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::game;

namespace {

bool is_near(double value, double expected) { return std::abs(value - expected) < 1e-12; }

/// Five tastes that leave HP alone, and a rare one that does not.
std::vector<TasteDraw> tastes(double hp_factor) {
  std::vector<TasteDraw> all(5);
  all.push_back({.factors = {hp_factor, 1, 1, 1, 1, 1}, .weight = 0.4});
  return all;
}

const Monster grub{.shape = {7, 7, 7, 7, 7, 7}, .level = 8};

}  // namespace

TEST_CASE("a new grub of level 8 has 100 to 126 HP") {
  const StatSpread spread = stat_spread(grub, Stat::hp, tastes(0.95), tastes(1.05)).value();
  CHECK(spread.min == 100);
  CHECK(spread.max == 126);
  CHECK(is_near(spread.no_taste_chance, 625.0 / 729));
  CHECK(is_near(spread.max_chance, 1.0 / 16 * 25 / 27 * 2 / 27));
  CHECK_FALSE(stat_spread(grub, Stat::hp, {}, tastes(1.05)));
}

TEST_CASE("a row's rate is only a weight") {
  const WildRow common{.rate = 3, .min_level = 7, .max_level = 10};
  const WildRow squabbit{.rate = 1, .min_level = 8, .max_level = 11, .experience_modifier = 3};
  const TableOdds odds =
      table_odds({.percent = 11, .rows = {common, common, squabbit, common}}, Trainee{.monster = grub}).value();
  const WildOdds& row = odds.rows[2];
  CHECK(is_near(row.share, 0.1));
  CHECK(is_near(row.chance, 0.011));
  CHECK(is_near(row.rolls_to_meet, 1000.0 / 11));
  CHECK(is_near(row.chance_at_level, 0.00275));
  CHECK(is_near(row.experience, 3 * (64 + 81 + 100 + 121) / 4.0));
}

TEST_CASE("a table with no weight sends nothing, and one with backward levels is refused") {
  CHECK(table_odds({.rows = {{.rate = 0}}}, std::nullopt).value().rows[0].rolls_to_meet == 0);
  CHECK_FALSE(table_odds({.rows = {{.min_level = 5, .max_level = 4}}}, std::nullopt));
}

TEST_CASE("a prize is rounded down for each monster") {
  CHECK(prize({7, 7}, 10).value() == 140);
  CHECK(prize({7, 7}, 1.5).value() == 20);
  CHECK_FALSE(prize({0}, 10));
}
