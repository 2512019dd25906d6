#pragma once

#include "bindings/boundary/module.hpp"
#include "go/damage.hpp"
#include "go/iv_search.hpp"
#include "go/league.hpp"
#include "go/moveset.hpp"
#include "go/power_up.hpp"

namespace tuxcalc::bindings {

using namespace go;

TUXCALC_ENUM(Type, "none", "normal", "fire", "water", "electric", "grass", "ice", "fighting", "poison", "ground",
             "flying", "psychic", "bug", "rock", "ghost", "dragon", "dark", "steel", "fairy")
TUXCALC_ENUM(Origin, "unknown", "wild", "weather-boosted", "raid", "egg", "research", "league-reward", "shadow-raid",
             "good-trade", "great-trade", "ultra-trade", "best-trade", "lucky-trade", "purified")
TUXCALC_ENUM(Weather, "none", "clear", "rain", "partly-cloudy", "cloudy", "windy", "snow", "fog")
TUXCALC_ENUM(Friendship, "none", "good", "great", "ultra", "best", "above-best")
TUXCALC_ENUM(MegaBoost, "none", "other-type", "same-type")
TUXCALC_ENUM(Charge, "base", "nice", "great", "excellent")

TUXCALC_STRUCT(Triple, attack, defense, stamina)
TUXCALC_STRUCT(Individual, base, ivs, level)
TUXCALC_STRUCT(Stats, attack, defense, hp, cp)
TUXCALC_STRUCT(Reading, base, cp, hp, stars, level, origin, is_as_caught, attack_iv, defense_iv, stamina_iv)
TUXCALC_STRUCT(Fit, level, ivs, stats, is_within_rounding)
TUXCALC_STRUCT(Span, least, most)
TUXCALC_STRUCT(FitSummary, level, attack, defense, stamina, sum, most_attack, most_defense, most_hp)
TUXCALC_STRUCT(Fits, count, within_rounding, summary, listed)
TUXCALC_STRUCT(League, cp_cap, level_cap, iv_floor)
TUXCALC_STRUCT(Entrant, ivs, level, stats, product, share_of_best, rank)
TUXCALC_STRUCT(Ranking, own, best, count)
TUXCALC_STRUCT(PowerUp, from, to, is_shadow, is_purified, is_lucky, is_eternatus)
TUXCALC_STRUCT(Cost, stardust, candy, xl_candy)
TUXCALC_STRUCT(Fighter, individual, first_type, second_type, is_shadow, stage)
TUXCALC_STRUCT(Attack, attacker, defender, type, power, is_trainer_battle, hp_left, weather, friendship, mega_boost,
               is_dodged, defends_gym, charge, is_shielded)
TUXCALC_STRUCT(Working, attack, defense, stab, effectiveness, battle_bonus, weather, friendship, mega_boost, charge,
               before_rounding)
TUXCALC_STRUCT(Body, attack, defense, first_type, second_type, is_shadow)
TUXCALC_STRUCT(StageChange, attack, defense)
TUXCALC_STRUCT(Move, type, power, energy, turns, buff_chance, self, foe)
TUXCALC_STRUCT(MovesetQuery, user, foe, is_trainer_battle, fast, charged)
TUXCALC_STRUCT(Moveset, fast, charged, second_charged, score)
TUXCALC_STRUCT(Breakpoint, level, damage)
TUXCALC_STRUCT(AttackReport, damage, hp, hits_to_knock_out, is_borderline, working, breakpoints)

inline Result<Stats> checked_stats(const Individual& individual) {
  return validate(individual).transform([&] { return stats_of(individual); });
}

inline Result<double> checked_multiplier(double level) {
  return validate_level(level).transform([&] { return cp_multiplier(level); });
}

void add_light(auto& calls) {
  calls.add("stats(individual)", call<checked_stats>);
  calls.add("cpMultiplier(level)", call<checked_multiplier>);
  calls.add("gymHp(hp)", call<gym_hp>);
  calls.add("appraisal(ivs)", call<appraisal_of>);
  calls.add("fittingSpreads(reading, mostListed)", call<fitting_spreads>);
  calls.add("ivFloor(origin)", call<iv_floor>);
  calls.add("rank(base, ivs, league, bestCount)", call<go::rank>);
  calls.add("costOf(powerUp)", call<cost_of>);
  calls.add("attack(attack)", call<attack>);
  calls.add("rankMovesets(query, count)", call<rank_movesets>);
  calls.add("moveCounts(fast, charged)", call<move_counts>);
  calls.add("effectiveness(attack, first, second)", call<effectiveness>);
}

}  // namespace tuxcalc::bindings
