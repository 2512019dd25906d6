#pragma once

#include "bindings/odds.hpp"
#include "pokemon/learnset.hpp"
#include "pokemon/least_evs.hpp"
#include "pokemon/repeated_use.hpp"
#include "pokemon/type_chart.hpp"
#include "pokemon/working.hpp"

// The module's one source includes this, so the linker sees a constant, and drops the other era's code.
#ifdef TUXCALC_EARLY
bool tuxcalc::pokemon::is_early(int /*generation*/) { return true; }  // NOLINT(misc-definitions-in-headers)
#else
bool tuxcalc::pokemon::is_early(int /*generation*/) { return false; }  // NOLINT(misc-definitions-in-headers)
#endif

namespace tuxcalc::bindings {

using namespace pokemon;

TUXCALC_ENUM(Type)
TUXCALC_ENUM(Stat)
TUXCALC_ENUM(Category)
TUXCALC_ENUM(Status)
TUXCALC_ENUM(Weather)
TUXCALC_ENUM(Terrain)
TUXCALC_ENUM(Gender)
TUXCALC_ENUM(Form)
TUXCALC_ENUM(Formula)
TUXCALC_ENUM(Ability)
TUXCALC_ENUM(Item)
TUXCALC_ENUM(MoveRule)
TUXCALC_ENUM(Flag)
TUXCALC_ENUM(Extra)
TUXCALC_ENUM(Influence, "attackerAbility", "attackerAtk", "attackerDef", "attackerSpa", "attackerSpd", "attackerSpe",
             "defenderAbility", "defenderAtk", "defenderDef", "defenderSpa", "defenderSpd", "defenderSpe", "pinnedHit",
             "pinnedCritical")
TUXCALC_ENUM(SideCondition)
TUXCALC_ENUM(FieldCondition)
TUXCALC_ENUM(Goal, "survive", "knockout")
TUXCALC_ENUM(FormulaPart, "power", "attack", "defence", "base", "final")
TUXCALC_ENUM(Cause, "none", "move", "type", "userAbility", "targetAbility", "userItem", "targetItem", "weather",
             "terrain", "spread", "protect", "screen", "helpingHand", "charge", "aura", "ruin", "ally")

TUXCALC_STRUCT(Rules, generation, formula)
TUXCALC_STRUCT(Species, base, types, weight, form, first_ability, usual_gender, can_evolve, suits_item, keeps_item)
TUXCALC_STRUCT(HeldItem, kind, types, stat, cures, weather, terrain, fling_power, gift_type, gift_power)
TUXCALC_STRUCT(Share, numerator, denominator)
TUXCALC_STRUCT(Effect, chance, is_secondary, on_user, status, flinches, confuses, stages)
TUXCALC_STRUCT(Powering, power, type, signature, extra, boosts)
TUXCALC_STRUCT(Move, rule, type, category, power, accuracy, priority, pp, flags, least_hits, most_hits, critical_stage,
               recoil, drain, healing, weather, terrain, effects, hits_ally, powering, powered_as, identity)
TUXCALC_STRUCT(PowerUp, is_dynamax, crystal, moves)
TUXCALC_STRUCT(Monster, species, other_form, level, ivs, evs, raised, lowered, pinned, hp, stages, happiness, ability,
               gender, item, status, tera, tera_type, ability_on, boosted_stat, allies_fainted, times_hit,
               uses_in_a_row, poisoned_turns, stellar_boost, has_stat_points, has_dvs, power_up)
TUXCALC_STRUCT(LevelUpMove, level, move)
TUXCALC_STRUCT(FieldSide, conditions, spikes)
TUXCALC_STRUCT(Field, weather, terrain, conditions, sides, own_percents)
TUXCALC_STRUCT(Attack, rules, attacker, defender, move, field, assume)
TUXCALC_STRUCT(AttackReport, odds, landed, rolls, hp, max_hp, type, effectiveness, accuracy, first_turn, turns_per_use,
               user_faints, powered_as, unheeded)
TUXCALC_STRUCT(Quote, landed, max_hp, knockout, unheeded)
TUXCALC_STRUCT(Factor, part, cause, value)
TUXCALC_STRUCT(Working, stopped_by, category, is_fixed, is_critical, is_burned, is_shielded, may_endure, moves_first,
               critical_chance, critical_factor, stab, listed_power, power, attack_stat, defence_stat, attack_stage,
               defence_stage, attack, defence, base, factors, recoil, drain)
TUXCALC_STRUCT(Target, goal, uses, chance, may_free)
TUXCALC_STRUCT(Spread, evs, stat, chance, to_free)

/// Kept between calls so that they need not allocate. No result depends on what it held.
inline RepeatedUse& solver() {
  static RepeatedUse kept;
  return kept;
}

inline Result<Stats> checked_stats(const Monster& monster) {
  return validate(monster).transform([&] { return stats_of(monster); });
}

inline Result<AttackReport> checked_report(const Attack& attack, int uses) {
  return validate(attack).transform([&] { return report_on(attack, solver(), std::clamp(uses, 1, odds::max_uses)); });
}

inline Result<Quote> checked_quote(const Attack& attack, int uses) {
  return validate(attack).transform([&] { return quote_of(attack, solver(), std::clamp(uses, 1, odds::max_uses)); });
}

inline Result<Working> checked_working(const Attack& attack) {
  return validate(attack).transform([&] { return working_of(attack); });
}

inline Result<std::vector<odds::AttackSummary>> sweep_with_solver(const Attack& attack,
                                                                  const std::vector<Species>& targets) {
  return sweep(attack, targets, solver());
}

/// Gives what was left.
inline double allow(double work) { return std::exchange(RepeatedUse::allowance, work); }

/// What a page's own thread needs. The whole module, in pokemon.cpp, adds the rest.
void add_light(auto& calls) {
  calls.add("allow(work)", call<allow>);
  calls.add("stats(monster)", call<checked_stats>);
  calls.add("attack(attack, uses)", call<checked_report>);
  calls.add("quote(attack, uses)", call<checked_quote>);
  calls.add("working(attack)", call<checked_working>);
  calls.add("sweep(attack, targets)", call<sweep_with_solver>);
  calls.add("leastEvs(attack, target)", call<least_evs>);
  calls.add("effectiveness(attack, defence, generation)", call<effectiveness>);
  calls.add("maxPp(pp)", call<max_pp>);
  calls.add("maxChampionsPp(pp)", call<max_champions_pp>);
  calls.add("latestMoves(learnset, level)", call<latest_moves>);
  calls.constant("maxEv", max_ev);
  calls.constant("maxTotalEvs", max_total_evs);
  calls.constant("maxStatPoints", by_stat_points.per_stat);
  calls.constant("maxTotalStatPoints", by_stat_points.total);
}

}  // namespace tuxcalc::bindings
