#include "odds/duel.hpp"

#include <array>
#include <cmath>

#include "odds/repeated_use.hpp"
#include "odds/toy_game.hpp"
#include "support/check.hpp"

using namespace tuxcalc::odds;
using namespace tuxcalc::testing;

namespace {

struct Toy {
  std::array<int, 2> hp;
  int to_act = -1;
};

/// A coin picks who goes first, and each side then deals 1 to `faces` damage. A turn is played in two pieces.
auto dice_battle(std::array<int, 2> hp, int faces) {
  return game_of_luck(Toy{hp}, [faces](Toy& toy, Dice& dice) {
    const bool starts_turn = toy.to_act < 0;
    const int side = starts_turn ? dice.pick(2) : toy.to_act;
    toy.hp[1 - side] -= 1 + dice.pick(faces);
    toy.to_act = starts_turn ? 1 - side : -1;
    return standing_of(toy.hp[0] > 0, toy.hp[1] > 0, starts_turn ? Standing::mid_turn : Standing::next_turn);
  });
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
  const DuelOdds odds = verdict_of(game_of_luck(0, play)).odds;
  CHECK_THAT(odds.win, near(0.5 / 0.9));
  CHECK_THAT(odds.turns[2], near(0.009));
  CHECK_THAT(odds.mean_turns, near(1 / 0.9));
  CHECK(odds.unresolved > 0);
}

TEST_CASE("the solver and its closed form agree") {
  const DuelOdds solved = verdict_of(dice_battle({9, 11}, 4)).odds;
  const DuelOdds raced = run({{{{{die(4)}, 0, 11}, {{die(4)}, 0, 9}}}, 0.5}, {});
  CHECK_THAT(solved.win, near(raced.win, 1e-8));
  CHECK_THAT(solved.mean_turns, near(raced.mean_turns, 1e-7));
}

TEST_CASE("a race equals the forward solver under every fixed policy") {
  // Move 0 deals 1 or 2, and move 1 deals 1 to 4. The first side leads three turns in ten.
  const auto play = [](std::array<int, 2>& hp, int a, int b, Dice& dice) {
    const int first = dice.chance(0.3) ? 0 : 1;
    for (const int side : {first, 1 - first}) {
      hp[1 - side] -= 1 + dice.pick((side == 0 ? a : b) == 0 ? 2 : 4);
      if (hp[1 - side] <= 0) break;
    }
    return standing_of(hp[0] > 0, hp[1] > 0);
  };
  const Race race{{{{{die(2), die(4)}, 0, 8}, {{die(2), die(4)}, 0, 7}}}, 0.3};
  const std::array<Policy, 4> all{{{}, {Tactic::random}, {Tactic::order, {1, 0, 0}}, {Tactic::order, {0, 1}, 1}}};
  for (const Policy& a : all) {
    for (const Policy& b : all) {
      const DuelOdds solved = verdict_of(ToyGame{std::array{7, 8}, {2, 2}, play}, {{a, b}}).odds;
      const DuelOdds raced = run(race, {a, b});
      CHECK_THAT(raced.win, near(solved.win, 1e-8));
      CHECK_THAT(raced.mean_turns, near(solved.mean_turns, 1e-7));
    }
  }
}

TEST_CASE("a fight too long to follow gets an estimate that covers the truth") {
  const auto play = [](int& /*state*/, Dice& dice) {
    if (!dice.chance(0.01)) return Standing::next_turn;
    return dice.chance(0.7) ? Standing::win : Standing::lose;
  };
  const Verdict verdict = verdict_of(game_of_luck(0, play), {.effort = 0.02});
  CHECK_THAT(verdict.odds.unresolved, near(std::pow(0.99, max_turns), 1e-9));
  REQUIRE(verdict.estimate);
  CHECK(verdict.estimate->least < 0.7);
  CHECK(verdict.estimate->most > 0.7);
  CHECK(verdict.estimate->most - verdict.estimate->least < 0.1);
}

TEST_CASE("a certain ending is exactly 1, and a stalemate is unresolved") {
  const DuelOdds hopeless = verdict_of(dice_battle({1, 50}, 3)).odds;
  CHECK(hopeless.lose == 1);
  CHECK(hopeless.turns == std::vector{1.0});
  const auto idle = [](int& /*state*/, Dice& /*dice*/) { return Standing::next_turn; };
  const DuelOdds endless = verdict_of(game_of_luck(0, idle), {.effort = least_effort}).odds;
  CHECK(endless.unresolved == 1);
  CHECK(endless.turns.empty());
}

TEST_CASE("a small budget prunes, keeps a mirror match even, and loses no chance") {
  const Verdict verdict = verdict_of(dice_battle({60, 60}, 12), {.effort = 0.01});
  const DuelOdds& odds = verdict.odds;
  CHECK(odds.unresolved > 0.001);
  CHECK_THAT(odds.win, near(odds.lose, 1e-9));
  CHECK_THAT(total(odds), near(1));
  CHECK_THAT(sum(odds.turns), near(1 - odds.unresolved));
}
