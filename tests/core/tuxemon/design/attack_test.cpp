#include <cmath>

#include "support/check.hpp"
#include "tuxemon/design/samples.hpp"

using namespace tuxcalc::testing;
using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::design;
using tuxcalc::odds::Span;

namespace {

Attack even_on_even(int level) {
  const Monster monster{.species = even, .level = level};
  return {.attacker = monster, .defender = monster, .technique = {.power = 0.25}};
}

double mean_hits(int level, double divisor) {
  double mean = 1;
  const auto report = attack(rules_with_divisor(divisor), even_on_even(level));
  for (const double down : report->odds.knockout) mean += 1 - down;
  return mean;
}

}  // namespace

TEST_CASE("design example: E on E at level 50, as printed") {
  const auto odds = attack(rules_with_divisor(1), even_on_even(50))->odds;
  CHECK(odds.hit == Span{1594, 2156});
  CHECK(odds.critical == Span{2391, 3234});
  CHECK(odds.knockout == std::vector{1.0});
  CHECK(odds.outcomes.chance_of(227) == 1);
}

TEST_CASE("design example: E on E with divisor 20") {
  const auto odds = attack(rules_with_divisor(20), even_on_even(50))->odds;
  CHECK(odds.hit == Span{80, 108});
  CHECK(odds.critical == Span{120, 162});
  REQUIRE(odds.knockout.size() == 3);
  CHECK(odds.knockout[0] == 0);
  CHECK_THAT(odds.knockout[1], near(0.165773919753));
  CHECK(odds.knockout[2] == 1);
}

TEST_CASE("design example: H at +2 Melee on E at -1 Armour, with a weakness") {
  Attack input{.attacker = trained_hunter(),
               .defender = {.species = even, .level = 20, .steps = {.armour = -1}},
               .technique = {.power = 0.1, .types = {0, no_element}}};
  input.attacker.steps.melee = 2;
  const auto odds = attack(rules_with_divisor(20), input)->odds;
  CHECK(odds.hit == Span{65, 88});
  CHECK(odds.critical == Span{98, 132});
  CHECK_THAT(odds.knockout[0], near(0.093766910173));
}

TEST_CASE("design example: hits needed on average") {
  for (const auto& [level, hits] : {std::pair{5, 7.20}, {20, 3.84}, {50, 2.83}, {100, 1.99}}) {
    CHECK(mean_hits(level, 1) == 1);
    CHECK_THAT(mean_hits(level, 20), near(hits, 0.005));
  }
}

TEST_CASE("each range sets its own stats against each other") {
  Attack input = even_on_even(20);
  input.attacker.pinned = {.melee = 100, .ranged = 300};
  input.defender.pinned = {.armour = 50, .dodge = 200};
  using enum Range;
  // 20 × 0.25 × 120 = 600, times the ratio.
  for (const auto& [range, centre] :
       {std::pair{melee, 1200}, {touch, 300}, {ranged, 900}, {reach, 3600}, {reliable, 600}, {special, 0}}) {
    input.technique.range = range;
    CHECK(attack(rules_with_divisor(1), input)->working.before_roll == centre);
  }
}

TEST_CASE("types and the user's multipliers multiply, and pins remove chance") {
  Attack input = even_on_even(20);
  input.technique = {.power = 1.5, .scale = PowerScale::game, .types = {1, no_element}};
  input.multipliers = {1.2, 0.5};
  input.assume.critical = false;
  const auto report = *attack(rules_with_divisor(9), input);
  CHECK(report.working.before_roll == 20);
  CHECK(report.odds.outcomes.least() == 17);
  CHECK(report.odds.outcomes.most() == 23);
}

TEST_CASE("the largest attack allowed stays exact") {
  const Rules rules{.chart = {2, {3.99, 3.99, 3.99, 3.99}}};
  const Attack input{
      .attacker = {.species = even, .level = 100, .steps = {.melee = 6}, .pinned = {.melee = 9999}},
      .defender = {.species = {.stars = even.stars, .types = {0, 1}}, .steps = {.armour = -6}, .pinned = {.armour = 1}},
      .technique = {.power = 3, .scale = PowerScale::game, .types = {0, 1}},
      .multipliers = {9.99, 9.99, 9.99}};
  const double centre = 100.0 * 9999 * 9 * 0.5 * 200 * std::pow(3.99, 4) * std::pow(9.99, 3);
  CHECK_THAT(attack(rules, input)->odds.critical->max / centre, near(1.725));
}

TEST_CASE("NaN is refused") {
  Attack input = even_on_even(20);
  CHECK(refused_field(attack(rules_with_divisor(NAN), input)) == "damageDivisor");
  input.technique.power = NAN;
  CHECK(refused_field(attack(rules_with_divisor(1), input)) == "move.power");
}

TEST_CASE("property: design chances sum to 1, knockout odds only rise, and a summary agrees") {
  Random random{12};
  for (int i = 0; i < 300; ++i) {
    const Rules rules = random_rules(random);
    const Attack input = random_attack(random);
    const auto odds = attack(rules, input)->odds;
    REQUIRE_THAT(sum(odds.outcomes.chances()), near(1));
    REQUIRE(std::ranges::is_sorted(odds.knockout));
    REQUIRE(attack_summary(rules, input)->uses == tuxcalc::odds::first_knockout(odds.knockout).uses);
  }
}
