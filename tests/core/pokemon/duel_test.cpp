#include "pokemon/duel/duel.hpp"

#include "pokemon/samples.hpp"
#include "support/check.hpp"

using namespace tuxcalc::pokemon;
using namespace tuxcalc::pokemon::samples;
using namespace tuxcalc::testing;

namespace {

/// Either side's move knocks the other out, and the first is the faster.
Duel sudden_death() {
  const Move move{.power = 999, .accuracy = 100};
  Duel duel{.sides = {{{even(), {move}}, {even(), {move}}}}};
  duel.sides[0].monster.pinned[Stat::spe] = 201;
  return duel;
}

}  // namespace

TEST_CASE("Speed decides, unless priority or Trick Room does") {
  Duel duel = sudden_death();
  CHECK(solve(duel, {})->odds.win == 1);
  duel.field.conditions.set(FieldCondition::trick_room);
  CHECK(solve(duel, {})->odds.lose == 1);
  duel.sides[0].moves[0].priority = 1;
  CHECK(solve(duel, {})->odds.win == 1);
}

TEST_CASE("two inaccurate moves are a geometric series") {
  Duel duel = sudden_death();
  duel.sides[0].moves[0].accuracy = 50;
  duel.sides[1].moves[0].accuracy = 80;
  CHECK_THAT(solve(duel, {})->odds.win, near(0.5 / 0.9, 1e-9));
}

TEST_CASE("with its PP gone, a monster struggles itself down in four turns") {
  Duel duel = sudden_death();
  duel.sides[0].moves[0] = {.category = Category::status, .pp = 3};
  duel.sides[1].moves[0] = {.category = Category::status, .pp = 40};
  duel.sides[1].monster.pinned[Stat::hp] = 999;
  const auto odds = solve(duel, {})->odds;
  CHECK(odds.win == 0);
  CHECK_THAT(odds.mean_turns, near(7));
}

TEST_CASE("best play takes the weak move that comes first") {
  Duel duel = sudden_death();
  duel.sides[0].monster.hp = 1;
  duel.sides[1].moves.push_back({.power = 10, .accuracy = 70, .priority = 1});
  CHECK_THAT(solve(duel, {{{{}, {tuxcalc::odds::Tactic::best}}}})->odds.lose, near(0.7));
}

TEST_CASE("property: no chance is lost") {
  Random random{62};
  for (int i = 0; i < 40; ++i) {
    const Attack attack = random_attack(random);
    Duel duel{
        attack.rules, {{{attack.attacker, {attack.move}}, {attack.defender, {random_move(random)}}}}, attack.field};
    // Short fights, since the sanitizers are slow.
    for (Duelist& side : duel.sides) {
      side.monster.hp = std::min(12, stats_of(side.monster)[Stat::hp]);
      side.moves[0].pp = 2;
    }
    const auto odds = solve(duel, {})->odds;
    REQUIRE_THAT(odds.win + odds.lose + odds.unresolved, near(1, 1e-9));
  }
}
