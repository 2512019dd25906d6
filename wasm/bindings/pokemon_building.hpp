#pragma once

#include "bindings/pokemon_light_calls.hpp"
#include "pokemon/building/speed.hpp"
#include "pokemon/building/spread.hpp"

namespace tuxcalc::bindings {

TUXCALC_ENUM(Aim, "survive", "knockout", "outspeed")

TUXCALC_STRUCT(Nature, raised, lowered)
TUXCALC_STRUCT(SpreadGoal, aim, foe, move, field, assume, uses, chance)
TUXCALC_STRUCT(SpreadQuestion, rules, monster, goals, natures, least)
TUXCALC_STRUCT(FoundSpread, nature, evs, stats, total, chances)
TUXCALC_STRUCT(SpreadAnswer, spread, clash, alone, is_complete)
TUXCALC_STRUCT(SpeedRow, own_speed, speed, first, points, points_with_nature)
TUXCALC_STRUCT(SpeedTiers, speed, rows)

void add_building(auto& calls) {
  calls.add("findSpread(question)", call<find_spread>);
  calls.add("speedTiers(rules, monster, foes, field)", call<speed_tiers>);
  calls.add("chanceToMoveFirst(attack, reply)", call<chance_to_move_first>);
}

}  // namespace tuxcalc::bindings
