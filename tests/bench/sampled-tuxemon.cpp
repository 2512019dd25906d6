#include "bindings/tuxemon/fight.hpp"
#include "odds/sampling.hpp"
#include "tuxemon/game/fight/referee.hpp"

namespace {

using namespace tuxcalc;
using namespace tuxcalc::tuxemon::game;

double sampled_wins(int battles, const Fight& fight, const odds::Terms& terms) {
  Referee referee{fight, terms.policies};
  const odds::Match<Referee> match{referee, terms.policies};
  odds::SeededDice dice{terms.seed};
  const auto play = [&](auto& position, int /*step*/) { return match.play(position, dice); };
  const odds::Tally tally = odds::sample(match.start(), battles, play);
  return static_cast<double>(tally.wins) / tally.fights;
}

double exact_wins(int times, const Fight& fight, const odds::Terms& terms) {
  double wins = 0;
  for (int i = 0; i < times; ++i) wins += solve(fight, terms)->verdict.odds.win;
  return wins;
}

}  // namespace

namespace tuxcalc::bindings {

TUXCALC_MODULE(calls) {
  calls.add("sampledWins(battles, fight, terms)", call<sampled_wins>);
  calls.add("exactWins(times, fight, terms)", call<exact_wins>);
}

}  // namespace tuxcalc::bindings
