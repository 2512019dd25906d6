#include "bindings/tuxemon/game.hpp"
#include "random_dice.hpp"
#include "tuxemon/game/duel.hpp"

namespace {

using namespace tuxcalc;
using namespace tuxcalc::tuxemon::game;

double sampled_wins(int battles, const Matchup& matchup, const odds::Policy& a, const odds::Policy& b) {
  const Battle battle{matchup};
  const State start = battle.start();
  testing::RandomDice dice;
  int wins = 0;
  for (int i = 0; i < battles; ++i) {
    State state = start;
    odds::Standing standing = odds::Standing::next_turn;
    for (int turn = 0; turn < odds::max_turns && standing == odds::Standing::next_turn; ++turn) {
      standing = play_round(battle, state, dice, a, b);
    }
    wins += int{standing == odds::Standing::win};
  }
  return static_cast<double>(wins) / battles;
}

double exact_wins(int times, const Matchup& matchup, const odds::Policy& a, const odds::Policy& b) {
  double wins = 0;
  for (int i = 0; i < times; ++i) wins += duel(matchup, a, b)->win;
  return wins;
}

}  // namespace

namespace tuxcalc::bindings {

TUXCALC_MODULE(calls) {
  calls.add("sampledWins(battles, matchup, a, b)", call<sampled_wins>);
  calls.add("exactWins(times, matchup, a, b)", call<exact_wins>);
}

}  // namespace tuxcalc::bindings
