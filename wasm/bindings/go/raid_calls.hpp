#pragma once

#include "bindings/go/light_calls.hpp"
#include "go/raid.hpp"

namespace tuxcalc::bindings {

TUXCALC_ENUM(RaidTier, "one-star", "three-star", "five-star", "mega", "legendary-mega", "elite", "super-mega",
             "shadow-one-star", "shadow-three-star", "shadow-five-star")

TUXCALC_STRUCT(BossMove, move, weight)
TUXCALC_STRUCT(Boss, base, first_type, second_type, tier, fast, charged)
TUXCALC_STRUCT(BossStats, attack, defense, hp, cp, timer)
TUXCALC_STRUCT(Raid, boss, weather, friendship, mega_boost, mega_types)
TUXCALC_STRUCT(Raider, fighter, fast, charged)
TUXCALC_STRUCT(Life, dps, tdo)
TUXCALC_STRUCT(RaidOutlook, seconds, faints, trainers, group_seconds)
TUXCALC_STRUCT(RaidEstimate, fast, charged, fast_damage, charged_damage, cycle_dps, boss_dps, life, score, outlook)

void add_raids(auto& calls) {
  calls.add("bossStats(boss)", call<boss_stats>);
  calls.add("raidEstimates(raid, raider, count)", call<raid_estimates>);
  calls.add("partyOutlook(tier, party)", call<party_outlook>);
}

}  // namespace tuxcalc::bindings
