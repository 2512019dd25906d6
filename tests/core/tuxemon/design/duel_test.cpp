#include "tuxemon/design/duel.hpp"

#include "support/check.hpp"
#include "tuxemon/design/samples.hpp"

using namespace tuxcalc::testing;
using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::design;

TEST_CASE("E against E is even, and a step of Speed decides the turns in which both would win") {
  // Each knocks out in two with this chance, and otherwise in three.
  constexpr double in_two = 0.165773919753;
  const Duelist plain{{.species = even, .level = 50}, {{.power = 0.1}, {.power = 0.25}}, {0, 1}};
  const auto mirror = solve({rules_with_divisor(20), {plain}, {plain}}, {})->odds;
  CHECK_THAT(mirror.win, near(0.5));
  CHECK_THAT(mirror.turns[1], near(1 - (1 - in_two) * (1 - in_two), 1e-11));
  CHECK(mirror.unresolved == 0);

  Duelist faster = plain;
  faster.monster.steps.speed = 1;
  CHECK_THAT(solve({rules_with_divisor(20), {faster}, {plain}}, {})->odds.lose, near((1 - in_two) * in_two, 1e-11));
}

TEST_CASE("a replacement is free, so each member of a party gets its coin toss") {
  // As printed, any hit knocks out.
  const Duelist plain{{.species = even, .level = 50}, {{.power = 0.25}}, {0}};
  const Duel duel{rules_with_divisor(1), {plain, plain, plain}, {plain}};
  CHECK(solve(duel, {})->odds.win == 0.875);
  CHECK(solve(duel, {})->odds.turns == std::vector{0.5, 0.25, 0.25});
  const tuxcalc::odds::Policy best{tuxcalc::odds::Tactic::best};
  CHECK_THAT(solve(duel, {{best, best}})->odds.win, near(0.875, 1e-6));
}
