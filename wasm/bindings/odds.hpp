#pragma once

#include "bindings/boundary/module.hpp"
#include "odds/duel_odds.hpp"
#include "odds/summary.hpp"
#include "odds/terms.hpp"

namespace tuxcalc::bindings {

struct Outcomes {
  int least;
  std::span<const double> chances;
  double mean;
};

template <>
struct PlainForm<odds::Distribution> {
  static Outcomes of(const odds::Distribution& all) { return {all.least(), all.chances(), all.mean()}; }
};

TUXCALC_ENUM(odds::Tactic, "strongest", "random", "order", "best")

TUXCALC_STRUCT(Outcomes, least, chances, mean)
TUXCALC_STRUCT(odds::Span, min, max)
TUXCALC_STRUCT(odds::Assume, hit, critical, hits)
TUXCALC_STRUCT(odds::AttackOdds, hit, critical, outcomes, knockout)
TUXCALC_STRUCT(odds::AttackSummary, min, max, uses, chance, max_hp)
TUXCALC_STRUCT(odds::Policy, tactic, order, opening)
TUXCALC_STRUCT(odds::DuelOdds, win, lose, draw, unresolved, turns, mean_turns)
TUXCALC_STRUCT(odds::Terms, policies, effort, seed, wants_advice)
TUXCALC_STRUCT(odds::Estimate, win, least, most, fights)
TUXCALC_STRUCT(odds::Advice, code, share, win, draw, unresolved, gap, estimate)
TUXCALC_STRUCT(odds::Decision, a, b)
TUXCALC_STRUCT(odds::Verdict, odds, gap, estimate, decisions, is_final)

}  // namespace tuxcalc::bindings
