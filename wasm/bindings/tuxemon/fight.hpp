#pragma once

#include "bindings/tuxemon/game.hpp"
#include "tuxemon/game/fight/next_turn.hpp"
#include "tuxemon/game/fight/solve.hpp"

namespace tuxcalc::bindings {

using Stages = PerStat<std::int8_t>;
using TurnOutcome = tuxemon::game::Outcome;

TUXCALC_ENUM(Need, "standing", "hurt", "status", "fainted")
TUXCALC_ENUM(Aim, "duel", "win", "nobody-faints", "catch")
TUXCALC_ENUM(odds::Standing, "midTurn", "nextTurn", "win", "lose", "draw")

TUXCALC_STRUCT(Stages, hp, melee, armour, ranged, dodge, speed)
TUXCALC_STRUCT(Condition, hp, stages, types, status, status_rounds, gave_own_status, has_used_item, returns_with,
               cooldowns, foreseen, can_be_revived, unused)
TUXCALC_STRUCT(Member, fighter, move_numbers, is_fainted)
TUXCALC_STRUCT(BagItem, count, need, heals, heals_share, cures, stat_changes, becomes, ball)
TUXCALC_STRUCT(Lineup, active, members)
TUXCALC_STRUCT(Position, a, b, bag)
TUXCALC_STRUCT(Fight, setting, a, b, bag, aim, lead, position)
TUXCALC_STRUCT(Habit, foe, member, is_replacing, code, times)
TUXCALC_STRUCT(FightReport, verdict, habits)
TUXCALC_STRUCT(Deed, has_acted, slot, has_landed)
TUXCALC_STRUCT(TurnOutcome, chance, deeds, standing, position)

}  // namespace tuxcalc::bindings
