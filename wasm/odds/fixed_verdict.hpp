#pragma once

#include <utility>

#include "odds/sampling.hpp"
#include "odds/terms.hpp"

namespace tuxcalc::odds {

/// The odds of fixed policies, with an estimate where they leave much open. `play(position, dice)` plays one step.
Verdict fixed_verdict(DuelOdds found, const Terms& terms, const auto& start, auto play) {
  Verdict verdict{std::move(found)};
  const DuelOdds& odds = verdict.odds;
  if (odds.unresolved > worth_sampling) {
    SeededDice dice{terms.seed};
    const Tally tally =
        sample(start, terms.fights(), [&](auto& position, int /*step*/) { return play(position, dice); });
    verdict.estimate = estimate_of(tally, odds.win, odds.unresolved);
  }
  verdict.is_final = odds.unresolved < 1e-4;
  return verdict;
}

}  // namespace tuxcalc::odds
