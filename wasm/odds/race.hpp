#pragma once

#include <vector>

#include "odds/duel_odds.hpp"
#include "odds/policy.hpp"

namespace tuxcalc::odds {

/// A duel in which every move is always ready and only deals damage, so that each side's progress is its own.
struct Race {
  struct Runner {
    std::vector<Distribution> moves;
    int strongest = 0;
    int hp_to_take = 0;
  };

  std::array<Runner, 2> runners;
  double first_leads = 0.5;  ///< The chance that the first side acts first in a turn.
};

/// In closed form, from each side's knockout curve. The policies are fixed ones.
DuelOdds run(const Race& race, const Policies& policies);

}  // namespace tuxcalc::odds
