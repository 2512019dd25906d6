#pragma once

#include "bindings/go/training_calls.hpp"
#include "go/breakpoints.hpp"
#include "go/raid.hpp"

namespace tuxcalc::bindings {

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

void add_breakpoints(auto& calls) {
  calls.add("breakpoints(question)", call<breakpoints>);
  calls.add("bossStats(boss)", call<boss_stats>);
}

}  // namespace tuxcalc::bindings
