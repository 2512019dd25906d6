#pragma once

#include "bindings/go/light_calls.hpp"
#include "go/breakpoints.hpp"
#include "go/raid.hpp"
#include "go/standings.hpp"

namespace tuxcalc::bindings {

TUXCALC_STRUCT(Shown, least, most)
TUXCALC_STRUCT(Entry, base, league)
TUXCALC_STRUCT(StandingsQuestion, ivs, level, reading, prices, entries)
TUXCALC_STRUCT(Candidate, entrant, from)
TUXCALC_STRUCT(Prospects, best, worst, least, most)
TUXCALC_STRUCT(Standing, within_cap, ranked, prospects)
TUXCALC_STRUCT(Standings, fits, entries)

TUXCALC_ENUM(RaidTier, "one-star", "three-star", "five-star", "mega", "legendary-mega", "elite", "super-mega",
             "shadow-one-star", "shadow-three-star", "shadow-five-star")

TUXCALC_STRUCT(BossMove, move, weight)
TUXCALC_STRUCT(Boss, base, first_type, second_type, tier, fast, charged)
TUXCALC_STRUCT(BossStats, attack, defense, hp, cp, timer)

TUXCALC_STRUCT(Circumstances, is_trainer_battle, attack_stage, defense_stage, weather, friendship, mega_boost, charge)
TUXCALC_STRUCT(Striker, body, type, power, stages)
TUXCALC_STRUCT(BreakpointQuestion, individual, own, foes, circumstances, league, prices)
TUXCALC_STRUCT(Goal, stat, level, cost, spreads, best)
TUXCALC_STRUCT(DamageGoal, damage, goal)
TUXCALC_STRUCT(DamageSteps, damage, is_borderline, steps)
TUXCALC_STRUCT(FoeBreakpoints, dealt, taken, priority, to_win_priority)

inline Result<Shown> checked_shown_cp(const Individual& individual) {
  return validate(individual).transform([&] { return shown_cp(individual); });
}

inline Result<std::optional<double>> checked_best_level(const Individual& individual, const League& league) {
  return Checks{}.part("", validate(individual)).part("", validate(league)).result().transform([&] {
    return best_level(individual.base, individual.ivs, league);
  });
}

void add_training(auto& calls) {
  calls.add("standings(question)", call<standings>);
  calls.add("breakpoints(question)", call<breakpoints>);
  calls.add("bossStats(boss)", call<boss_stats>);
  calls.add("bestLevel(individual, league)", call<checked_best_level>);
  calls.add("poweredLevel(level)", call<powered_level>);
  calls.add("shownCp(individual)", call<checked_shown_cp>);
}

}  // namespace tuxcalc::bindings
