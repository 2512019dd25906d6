#include "dungeon/speed.hpp"
#include "dungeon/trip.hpp"
#include "support/check.hpp"

using namespace tuxcalc::dungeon;
using namespace tuxcalc::testing;

TEST_CASE("a full Belly lasts 1,000 steps, and 40 HP lasts 39 more") {
  const TripReport report = *travel({.hp = 40}, {{Kind::step, max_actions}});
  CHECK(report.warnings_at == std::vector{810, 910});
  CHECK(report.empties_at == 1000);
  CHECK(report.faints_at == 1039);
  CHECK(report.points.size() < 10);
}

TEST_CASE("700 steps at 1/7 leave exactly 0") {
  const Start start{{.game = Game::super}};
  CHECK(travel(start, {{Kind::step, 699}})->belly > 0);
  CHECK(travel(start, {{Kind::step, 700}})->belly == 0);
}

TEST_CASE("an Apple on a full Belly makes it larger") {
  const Nourishment apple = *nourishment_of({}, {});
  CHECK(after_eating({70 * one_belly, 100 * one_belly}, apple).belly == 100 * one_belly);
  CHECK(after_eating({from_decimal(99.5), 100 * one_belly}, apple).belly == 105 * one_belly);
}

TEST_CASE("a figure that no source gives is asked for") {
  CHECK(refused_field(travel({{.game = Game::dx}}, {{Kind::wall}})) == "costs.wall");
  CHECK(refused_field(travel({{.game = Game::super}}, {{Kind::eat}})) == "actions.0.restores");
}

TEST_CASE("2,000 steps need three Apples, as eating costs Belly too") {
  CHECK(provisions_for({}, 999, {})->meals == 0);
  CHECK(provisions_for({}, 2000, {})->meals == 3);
}

TEST_CASE("two boosts and paralysis make 20 steps take 10 turns") {
  CHECK(pace_of(Figures::bulbapedia, {.boosts = 2, .is_paralysed = true}, {{20}})->turns == 10);
}
