#include <cmath>

#include "odds/toy_game.hpp"
#include "support/check.hpp"

using namespace tuxcalc::odds;
using namespace tuxcalc::testing;

namespace {

const Policy best{Tactic::best};
const Policy any{Tactic::random};
constexpr double margin = 2e-4;

Standing won_with(double chance, Dice& dice) { return dice.chance(chance) ? Standing::win : Standing::lose; }

/// One turn, which the first side wins with the chance in that row and column.
auto one_turn(const std::vector<std::vector<double>>& chances) {
  const std::array counts{static_cast<int>(chances.size()), static_cast<int>(chances[0].size())};
  return ToyGame{0, counts, [=](int& /*state*/, int a, int b, Dice& dice) { return won_with(chances[a][b], dice); }};
}

Advice advice_on(const std::vector<Advice>& all, int code) {
  const auto found = std::ranges::find(all, code, &Advice::code);
  REQUIRE(found != all.end());
  return *found;
}

}  // namespace

TEST_CASE("an equilibrium mixes so as to leave the other side nothing to gain") {
  const Verdict verdict = verdict_of(one_turn({{0.9, 0.2}, {0.3, 0.6}, {0.1, 0.1}}), {{best, best}, 0.01});
  CHECK_THAT(verdict.odds.win, near(0.48, 1e-6));
  CHECK_THAT(verdict.gap, near(0, 1e-6));
  const auto& [a, b] = verdict.decisions.at(0);
  CHECK_THAT(advice_on(a, 0).share, near(0.3, 1e-6));
  CHECK_THAT(advice_on(b, 0).share, near(0.4, 1e-6));
  CHECK_THAT(advice_on(a, 1).win, near(0.48, 1e-6));
  CHECK_THAT(advice_on(a, 2).win, near(0.1, 1e-6));
  CHECK(advice_on(a, 2).share == 0);
}

TEST_CASE("either side's best reply exploits a known policy") {
  const auto game = one_turn({{0.9, 0.2}, {0.3, 0.6}});
  CHECK_THAT(verdict_of(game, {{best, any}, 0.01}).odds.win, near(0.55, 1e-6));
  CHECK_THAT(verdict_of(game, {{best, {Tactic::order, {1}}}, 0.01}).odds.win, near(0.6, 1e-6));
  const Verdict of_b = verdict_of(game, {{any, best}, 0.01});
  CHECK_THAT(of_b.odds.win, near(0.4, 1e-6));
  CHECK(of_b.decisions.at(0).a.empty());
  CHECK(advice_on(of_b.decisions.at(0).b, 1).share == 1);
}

TEST_CASE("values converge round a cycle") {
  // Pennies, with one mismatch replayed half the time: v = 1 / (2 - v / 2).
  const ToyGame pennies{0, {2, 2}, [](int& /*state*/, int a, int b, Dice& dice) {
                          if (a == b) return Standing::win;
                          return a == 1 && dice.chance(0.5) ? Standing::next_turn : Standing::lose;
                        }};
  const Verdict verdict = verdict_of(pennies, {{best, best}, 0.01});
  CHECK_THAT(verdict.odds.win, near(2 - std::sqrt(2.0), margin));
  CHECK(verdict.gap < margin);
}

TEST_CASE("a slow cycle is worth more than a quick gamble") {
  // Round three states, move 1 ends one turn in twenty, and wins four in five of those.
  const ToyGame game{0, {2, 1}, [](int& state, int a, int /*b*/, Dice& dice) {
                       state = (state + 1) % 3;
                       if (a == 0) return won_with(0.75, dice);
                       return dice.chance(0.05) ? won_with(0.8, dice) : Standing::next_turn;
                     }};
  const Verdict verdict = verdict_of(game, {{best, any}, 0.01});
  CHECK_THAT(verdict.odds.win, near(0.8, margin));
  CHECK(advice_on(verdict.decisions.at(0).a, 1).share == 1);
}

TEST_CASE("a stalemate is nobody's win") {
  const ToyGame game{0, {2, 2}, [](int& state, int a, int /*b*/, Dice& /*dice*/) {
                       state = a;
                       return Standing::next_turn;
                     }};
  const DuelOdds odds = verdict_of(game, {{best, best}, least_effort}).odds;
  CHECK(odds.win == 0);
  CHECK(odds.lose == 0);
  CHECK_THAT(odds.draw + odds.unresolved, near(1));
}

TEST_CASE("a choice that stalls for ever at equal value is not advised") {
  for (const int states : {1, 2, 5}) {
    for (const Policy& foe : {any, best}) {
      const ToyGame game{0, {2, 2}, [=](int& state, int a, int /*b*/, Dice& dice) {
                           state = (state + 1) % states;
                           return a == 0 ? Standing::next_turn : won_with(0.6, dice);
                         }};
      const Verdict verdict = verdict_of(game, {{best, foe}, 0.001});
      CAPTURE(states, foe.is_best());
      CHECK_THAT(verdict.odds.win, near(0.6, margin));
      CHECK(verdict.odds.unresolved < margin);
    }
  }
}

TEST_CASE("any budget gives bounds that hold the truth") {
  // A gambler with 20 wants 60. Only the bold stake is fair, so the best chance is 20 / 60.
  const ToyGame ruin{20, {2, 1}, [](int& purse, int a, int /*b*/, Dice& dice) {
                       const int stake = a == 0 ? 1 : std::min(purse, 60 - purse);
                       purse += dice.chance(a == 0 ? 0.4 : 0.5) ? stake : -stake;
                       return standing_of(purse > 0, purse < 60);
                     }};
  // A long corridor, of which only the far end shows that it beats the gamble.
  const ToyGame corridor{0, {2, 1}, [](int& place, int a, int /*b*/, Dice& dice) {
                           if (a == 0) return won_with(0.2, dice);
                           place = place * 3 + 1 + dice.pick(3);
                           return place >= 3280 ? won_with(1.0 / 3, dice) : Standing::next_turn;
                         }};
  for (const double effort : {least_effort, 1e-3, 0.1}) {
    for (const Verdict& verdict :
         {verdict_of(ruin, {{best, any}, effort}), verdict_of(corridor, {{best, any}, effort})}) {
      CAPTURE(effort);
      CHECK(verdict.odds.win <= 1.0 / 3 + 1e-6);
      CHECK(verdict.odds.win + verdict.odds.unresolved + verdict.gap >= 1.0 / 3 - 1e-6);
      if (effort == 0.1) CHECK_THAT(verdict.odds.win, near(1.0 / 3, 1e-3));
    }
  }
  CHECK_FALSE(verdict_of(corridor, {{best, any}, least_effort}).is_final);
}
