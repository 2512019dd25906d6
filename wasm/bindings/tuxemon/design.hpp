#pragma once

#include "bindings/tuxemon/shared.hpp"
#include "tuxemon/design/attack.hpp"
#include "tuxemon/design/duel.hpp"
#include "tuxemon/design/training.hpp"

namespace tuxcalc::bindings {

using namespace tuxemon::design;

using DesignSpecies = Species;
using DesignMonster = Monster;
using DesignProfile = Profile;
using DesignTechnique = Technique;
using DesignRules = Rules;
using DesignAttack = Attack;
using DesignWorking = Working;
using DesignAttackReport = AttackReport;

TUXCALC_ENUM(LifeStage, "original", "middle", "final")
TUXCALC_ENUM(TasteScope, "stat", "base-term")
TUXCALC_ENUM(PowerScale, "design", "game")

TUXCALC_STRUCT(DesignSpecies, stars, sub_element, life_stage, types)
TUXCALC_STRUCT(DesignMonster, species, level, experience, tastes, steps, pinned, hp)
TUXCALC_STRUCT(Caps, total, per_stat)
TUXCALC_STRUCT(DesignProfile, species_stats, life_stage_factor, taste_factors, caps, stats, stepped_stats)
TUXCALC_STRUCT(BattleGain, experience, gained, lost_to_caps)
TUXCALC_STRUCT(ItemGain, experience, gained, lost, expected_loss)
TUXCALC_STRUCT(DesignTechnique, range, power, scale, types, accuracy, critical_chance)
TUXCALC_STRUCT(DesignRules, chart, taste_scope, damage_divisor)
TUXCALC_STRUCT(DesignAttack, attacker, defender, technique, multipliers, assume)
TUXCALC_STRUCT(DesignWorking, level, attack_stat, defence_stat, attack, power, level_plus_100, type, defence,
               before_roll, critical_chance, critical_factor, roll)
TUXCALC_STRUCT(DesignAttackReport, odds, working)
TUXCALC_STRUCT(Duelist, monster, techniques, move_numbers, is_fainted)
TUXCALC_STRUCT(Duel, rules, a, b, multipliers)

}  // namespace tuxcalc::bindings
