#pragma once

#include "bindings/go/breakpoint_calls.hpp"
#include "go/raid.hpp"

namespace tuxcalc::bindings {

TUXCALC_STRUCT(Raid, boss, weather, friendship, mega_boost, mega_types)
TUXCALC_STRUCT(Raider, fighter, fast, charged)
TUXCALC_STRUCT(Life, dps, tdo)
TUXCALC_STRUCT(RaidOutlook, seconds, faints, trainers, group_seconds)
TUXCALC_STRUCT(RaidEstimate, fast, charged, fast_damage, charged_damage, cycle_dps, boss_dps, life, score, outlook)

void add_raids(auto& calls) {
  calls.add("raidEstimates(raid, raider, count)", call<raid_estimates>);
  calls.add("partyOutlook(tier, party)", call<party_outlook>);
}

}  // namespace tuxcalc::bindings
