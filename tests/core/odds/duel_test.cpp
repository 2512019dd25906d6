#include "odds/duel.hpp"

#include <array>

#include "odds/repeated_use.hpp"
#include "support/check.hpp"

using namespace tuxcalc::odds;
using namespace tuxcalc::testing;

namespace {

struct Toy {
  std::array<int, 2> hp;
  int to_act = -1;
};

/// A coin picks who goes first, and each side then deals 1 to `faces` damage. A turn is played in two pieces.
auto dice_battle(int faces) {
  return [faces](Toy& toy, Dice& dice) {
    const bool starts_turn = toy.to_act < 0;
    const int side = starts_turn ? dice.pick(2) : toy.to_act;
    toy.hp[1 - side] -= 1 + dice.pick(faces);
    toy.to_act = starts_turn ? 1 - side : -1;
    return standing_of(toy.hp[0] > 0, toy.hp[1] > 0, starts_turn ? Standing::mid_turn : Standing::next_turn);
  };
}

Distribution die(int faces) {
  Distribution rolls;
  for (int face = 1; face <= faces; ++face) rolls.add(face, 1.0 / faces);
  return rolls;
}

double total(const DuelOdds& odds) { return odds.win + odds.lose + odds.draw + odds.unresolved; }

}  // namespace

TEST_CASE("every path is played once, with its chance") {
  Paths paths;
  std::vector<double> weights;
  paths.each([&] {
    if (paths.chance(0.25) && paths.chance(1)) paths.pick(2);
    weights.push_back(paths.weight());
  });
  CHECK(weights == std::vector{0.125, 0.125, 0.75});
}

TEST_CASE("carrying state gives the same knockout curve as convolution") {
  const auto use = [](int& hp, Dice& dice) { return (hp -= 1 + dice.pick(6)) > 0 ? Target::standing : Target::down; };
  const KnockoutCurve carried = carried_knockout_curve(30, use);
  const KnockoutCurve convolved = knockout_curve(die(6), 30);
  REQUIRE(carried.size() == convolved.size());
  for (std::size_t use_index = 0; use_index < carried.size(); ++use_index)
    CHECK_THAT(carried[use_index], near(convolved[use_index]));
}

TEST_CASE("one hit each, at 50% and 80%, is a geometric series") {
  const auto play = [](int& /*state*/, Dice& dice) {
    if (dice.chance(0.5)) return Standing::win;
    return dice.chance(0.8) ? Standing::lose : Standing::next_turn;
  };
  const DuelOdds odds = solve_duel(0, play);
  CHECK_THAT(odds.win, near(0.5 / 0.9));
  CHECK_THAT(odds.turns[2], near(0.009));
  CHECK_THAT(odds.mean_turns, near(1 / 0.9));
  CHECK(odds.unresolved > 0);
}

TEST_CASE("the solver and its closed form agree") {
  const DuelOdds solved = solve_duel(Toy{{9, 11}}, dice_battle(4));
  const DuelOdds raced = race(knockout_curve(die(4), 11), knockout_curve(die(4), 9), 0.5);
  CHECK_THAT(solved.win, near(raced.win, 1e-8));
  CHECK_THAT(solved.mean_turns, near(raced.mean_turns, 1e-7));
}

TEST_CASE("a certain ending is exactly 1, and a stalemate is unresolved") {
  const DuelOdds hopeless = solve_duel(Toy{{1, 50}}, dice_battle(3));
  CHECK(hopeless.lose == 1);
  CHECK(hopeless.turns == std::vector{1.0});
  const DuelOdds endless = solve_duel(0, [](int& /*state*/, Dice& /*dice*/) { return Standing::next_turn; });
  CHECK(endless.unresolved == 1);
  CHECK(endless.turns.empty());
}

TEST_CASE("a small budget prunes, keeps a mirror match even, and loses no chance") {
  const DuelOdds odds = solve_duel(Toy{{60, 60}}, dice_battle(12), 20'000);
  CHECK(odds.unresolved > 0.001);
  CHECK_THAT(odds.win, near(odds.lose, 1e-9));
  CHECK_THAT(total(odds), near(1));
  CHECK_THAT(sum(odds.turns), near(1 - odds.unresolved));
}
