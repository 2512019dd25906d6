#pragma once

#include "bindings/tuxemon/shared.hpp"
#include "tuxemon/game/attack.hpp"
#include "tuxemon/game/capture.hpp"
#include "tuxemon/game/guide.hpp"
#include "tuxemon/game/iv_finder.hpp"
#include "tuxemon/game/thresholds.hpp"
#include "tuxemon/game/victory.hpp"

namespace tuxcalc::bindings {

using namespace tuxemon::game;

using GameMonster = Monster;
using GameProfile = Profile;
using GameAttackReport = AttackReport;
using GameTrainee = Trainee;
using GameReward = Reward;
using GameTrainingGain = TrainingGain;
using GameProgress = Progress;

TUXCALC_ENUM(Operation, "step", "+", "-", "*", "/")
TUXCALC_ENUM(Category, "neutral", "positive", "negative")
TUXCALC_ENUM(Reaction, "blocks", "replaced", "removed")
TUXCALC_ENUM(Goal, "knockout", "survive", "first")
TUXCALC_ENUM(Behaviour, "nothing", "poisoned", "recover", "lifeleech", "lifegift", "wasting", "hampers", "noddingoff",
             "confused", "flinching", "wild", "charmed", "diehard", "passes", "hurts_on_switch", "festering",
             "lockdown")
TUXCALC_ENUM(EffectKind, "nothing", "damage", "splash", "multiattack", "give", "statchange", "remove",
             "remove_positive", "remove_negative", "transfer", "healing", "prop_damage", "prop_healing", "sacrifice",
             "life_share_simple", "life_share_weighted", "life_share_geometric", "life_swap", "photogenesis", "money",
             "foresight", "disappear", "appear", "switch_type", "reverse", "move_type", "cooldown_all",
             "cooldown_of_type", "cooldown_unless_meta", "cooldown_unless_range")
TUXCALC_ENUM(BallRule, "fixed", "crusher", "gambler", "xero", "omni", "favouring", "gender")
TUXCALC_ENUM(ExperienceGroup, "default", "fast", "slow")
TUXCALC_ENUM(Acquisition, "captured", "created", "unknown", "traded", "rescued", "bred", "gifted", "purchased")
TUXCALC_ENUM(RewardMethod, "default", "transmitter", "feeder", "equal", "damage-proportional", "overkill", "bond",
             "stage", "survivor")

TUXCALC_STRUCT(GameMonster, shape, types, level, ivs, training, custom, cold, warm, pinned, hp)
TUXCALC_STRUCT(GameProfile, from_shape, from_training, raw, stats)
TUXCALC_STRUCT(Who, user, foe)
TUXCALC_STRUCT(StatChange, stat, operation, value)
TUXCALC_STRUCT(TypeMultiplier, element, multiplier)
TUXCALC_STRUCT(Effect, kind, who, subject, amount, hours)
TUXCALC_STRUCT(Technique, range, types, power, healing_power, accuracy, potency, recharge, speed, is_meta, is_spread,
               targets, effects, stat_changes, barred_by, needs_status)
TUXCALC_STRUCT(Status, id, category, on_positive, on_negative, behaviour, divisor, chance, duration, next, is_bond,
               ranges, stat_changes, type_multipliers)
TUXCALC_STRUCT(HeldItem, immunity, opening_statuses, buffs, dealt, taken, pinch, pinch_changes)
TUXCALC_STRUCT(Fighter, monster, current_types, stages, status, item, techniques)
TUXCALC_STRUCT(Field, foes, hour, indoors)
TUXCALC_STRUCT(Setting, chart, field, statuses, spares)
TUXCALC_STRUCT(Matchup, setting, a, b)
TUXCALC_STRUCT(Strike, level, attack_stat, attack, defence_stat, defence, power, type, items)
TUXCALC_STRUCT(EffectReport, chance, amount)
TUXCALC_STRUCT(GameAttackReport, odds, max_hp, accuracy, strike, strike_damage, effects)
TUXCALC_STRUCT(Stance, battle_stats, status_amount)
TUXCALC_STRUCT(TurnOrder, a, b, first)
TUXCALC_STRUCT(Threshold, level, training)
TUXCALC_STRUCT(Throw, target, catch_rate, lower_resistance, upper_resistance, has_bad_status, rule, modifier, matches)
TUXCALC_STRUCT(CaptureOdds, chance, expected_throws, status_factor, ball_factor, shake_limit)
TUXCALC_STRUCT(Doubt, level, least, most, training)
TUXCALC_STRUCT(GameTrainee, monster, total_experience, group, acquisition, stage, bond)
TUXCALC_STRUCT(GameReward, method, experience_modifier, own_modifier, participants, benched, took_part, last_hit,
               own_part, all_parts)
TUXCALC_STRUCT(GameTrainingGain, training, gained, lost_to_caps)
TUXCALC_STRUCT(GameProgress, battles, points, level, total_experience, experience_gained, bond, hp, stats)
TUXCALC_STRUCT(TasteDraw, factors, weight)
TUXCALC_STRUCT(StatSpread, min, max, max_chance, no_taste_chance)
TUXCALC_STRUCT(WildRow, rate, min_level, max_level, experience_modifier)
TUXCALC_STRUCT(WildTable, percent, rows)
TUXCALC_STRUCT(WildOdds, share, chance, chance_at_level, rolls_to_meet, experience)
TUXCALC_STRUCT(TableOdds, rows, chance, experience_per_fight, experience_per_roll)

}  // namespace tuxcalc::bindings
