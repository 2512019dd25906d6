#pragma once

#include "odds/duel_odds.hpp"
#include "odds/terms.hpp"
#include "tuxemon/game/fight/fight.hpp"

namespace tuxcalc::tuxemon::game {

/// How many times in a fight, on average, the first side makes one choice with one member facing one foe.
struct Habit {
  int foe = 0;
  int member = 0;
  bool is_replacing = false;
  int code = 0;
  double times = 0;
};

struct FightReport {
  odds::Verdict verdict;
  std::vector<Habit> habits;  ///< Sampled, under best play and where advice is wanted.
};

Result<FightReport> solve(const Fight& fight, const odds::Terms& terms);

}  // namespace tuxcalc::tuxemon::game
