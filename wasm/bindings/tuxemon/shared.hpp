#pragma once

#include "bindings/odds.hpp"
#include "tuxemon/food.hpp"
#include "tuxemon/learnset.hpp"
#include "tuxemon/party.hpp"
#include "tuxemon/type_chart.hpp"

namespace tuxcalc::bindings {

using namespace tuxemon;

using StatFactors = PerStat<double>;

TUXCALC_ENUM(Stat, "hp", "melee", "armour", "ranged", "dodge", "speed")
TUXCALC_ENUM(Range, "melee", "touch", "ranged", "reach", "reliable", "special")
TUXCALC_ENUM(EvolutionStage, "basic", "stage1", "stage2", "standalone")
TUXCALC_ENUM(Preference, "great", "good", "average", "bad", "terrible")
TUXCALC_ENUM(CommandKind, "wait", "technique", "fallback", "sendIn", "item")

TUXCALC_STRUCT(Command, kind, place, member)
TUXCALC_STRUCT(Stats, hp, melee, armour, ranged, dodge, speed)
TUXCALC_STRUCT(StatFactors, hp, melee, armour, ranged, dodge, speed)
TUXCALC_STRUCT(TypeChart, size, entries)
TUXCALC_STRUCT(Tastes, warm, cold)
TUXCALC_STRUCT(LearnsetRow, technique, level, by_level_up, only_at_stage)

/// The calls that both rule sets have.
void add_shared(auto& calls) {
  calls.add("knownTechniques(learnset, level, stage)", call<known_techniques>);
  calls.add("foodPreference(eater, food)", call<food_preference>);
  calls.add("pointsEarned(own, opponent)", call<points_earned>);
}

}  // namespace tuxcalc::bindings
