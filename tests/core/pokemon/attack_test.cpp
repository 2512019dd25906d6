#include "odds/knockout.hpp"
#include "pokemon/repeated_use.hpp"
#include "pokemon/samples.hpp"
#include "pokemon/type_chart.hpp"
#include "support/check.hpp"

using namespace tuxcalc::pokemon;
using namespace tuxcalc::pokemon::samples;
using namespace tuxcalc::testing;

namespace {

AttackReport report(const Attack& attack, int uses = 100) {
  RepeatedUse solver;
  return report_on(attack, solver, uses);
}

}  // namespace

TEST_CASE("a modifier rounds a half down, and a chain rounds it up") {
  CHECK(modified(85, x1_5) == 127);
  CHECK(modified(87, x0_75) == 65);
  CHECK(chained(2703, x0_5) == 1352);
}

TEST_CASE("the 16 rolls are 85% to 100% of the base, rounded down") {
  CHECK(report(plain_attack()).rolls == std::vector{73, 73, 74, 75, 76, 77, 78, 79, 79, 80, 81, 82, 83, 84, 85, 86});
}

TEST_CASE("Steel resists Ghost and Dark only in generation 5") {
  CHECK(matchup(Type::ghost, Type::steel, 5) == 0.5);
  CHECK(matchup(Type::dark, Type::steel, 6) == 1);
}

TEST_CASE("when nothing carries over, the curve is a plain convolution") {
  Attack attack = plain_attack();
  attack.assume = {};
  attack.move.accuracy = 80;
  const auto [hit, critical, outcomes, knockout] = report(attack, 12).odds;
  const auto convolved = tuxcalc::odds::knockout_curve(outcomes, 320, 12);
  for (std::size_t use = 0; use < 12; ++use) CHECK_THAT(knockout[use], near(convolved[use]));
}

TEST_CASE("Focus Band holds one time in ten, again and again") {
  Attack attack = plain_attack();
  attack.defender.hp = 10;
  attack.defender.item = {.kind = Item::focus_band};
  CHECK_THAT(report(attack).odds.knockout[2], near(0.999));
}

TEST_CASE("a second hit breaks Sturdy") {
  Attack attack = plain_attack();
  attack.defender.ability = Ability::sturdy;
  attack.move.power = 999;
  CHECK(report(attack).odds.knockout == std::vector{0.0, 1.0});
  attack.move.least_hits = attack.move.most_hits = 2;
  CHECK(report(attack).odds.knockout == std::vector{1.0});
}

TEST_CASE("input out of range is refused by name") {
  Attack attack = plain_attack();
  attack.defender.hp = 321;
  CHECK(refused_field(validate(attack)) == "defender.hp");
  attack.rules.generation = 0;
  CHECK(refused_field(validate(attack)) == "generation");
}

TEST_CASE("property: outcomes sum to 1, and a solver's earlier work leaves no trace") {
  Random random{61};
  RepeatedUse shared;
  for (int i = 0; i < 1500; ++i) {
    const Attack attack = random_attack(random);
    REQUIRE(validate(attack));
    const AttackReport fresh = report(attack, 3);
    REQUIRE_THAT(sum(fresh.odds.outcomes.chances()), near(1, 1e-9));
    REQUIRE(std::ranges::is_sorted(fresh.odds.knockout));
    REQUIRE(report_on(attack, shared, 3).odds.knockout == fresh.odds.knockout);
  }
}
