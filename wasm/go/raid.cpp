#include "go/raid.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "go/moveset.hpp"

namespace tuxcalc::go {
namespace {

struct TierRules {
  int hp = 0;
  double multiplier = 0;
  int timer = 0;
  bool is_shadow = false;
};

/// In the order of `RaidTier`.
constexpr std::array<TierRules, 10> tiers{{{600, 0.5974, 180},
                                           {3'600, 0.73, 180},
                                           {15'000, 0.79, 300},
                                           {9'000, 0.79, 300},
                                           {22'500, 0.79, 300},
                                           {20'000, 1, 300},
                                           {25'000, 0.79, 300},
                                           {600, 0.5974, 180, true},
                                           {3'600, 0.76, 180, true},
                                           {15'000, 0.82, 300, true}}};

constexpr double energy_per_hp = 0.5;
constexpr double switch_seconds = 1;
constexpr double lobby_seconds = 10;
constexpr double typical_boss_pressure = 900;  ///< Its DPS times the attacker's Defense.
constexpr double boss_charged_chance = 0.3;
constexpr double boss_rest_after_fast = 1.75;  ///< 1.5 or 2 s.
constexpr double boss_rest_after_charged = 0.5;
constexpr std::size_t most_moves = 400;

const TierRules& rules_of(RaidTier tier) { return tiers[std::to_underlying(tier)]; }

BossStats stats_of(const Boss& boss) {
  const TierRules& tier = rules_of(boss.tier);
  const int attack = boss.base.attack + max_iv;
  const int defense = boss.base.defense + max_iv;
  const double cp = attack * std::sqrt(defense) * std::sqrt(tier.hp) / 10;
  return {attack * tier.multiplier, defense * tier.multiplier, tier.hp, static_cast<int>(cp), tier.timer};
}

Body body_of(const Boss& boss) {
  const BossStats stats = stats_of(boss);
  return {stats.attack, stats.defense, boss.first_type, boss.second_type, rules_of(boss.tier).is_shadow};
}

constexpr double seconds_of(const Move& move) { return move.turns / 2.0; }

/// A boss gains energy from every hit that it takes, so it is taken always to have enough.
double boss_dps(const Raid& raid, const Body& boss, const Body& target) {
  if (raid.boss.fast.empty() || raid.boss.charged.empty())
    return typical_boss_pressure / hit(boss, target, Type::normal, 0, {}).defense;

  const auto damage = [&](const Move& move) {
    return hit(boss, target, move.type, move.power, {.weather = raid.weather}).damage();
  };
  const auto mixed = [](double fast, double charged) { return std::lerp(fast, charged, boss_charged_chance); };
  double sum = 0;
  double weights = 0;
  for (const auto& [fast, fast_weight] : raid.boss.fast) {
    const int fast_damage = damage(fast);
    for (const auto& [charged, charged_weight] : raid.boss.charged) {
      const double weight = fast_weight * charged_weight;
      sum += weight * mixed(fast_damage, damage(charged)) /
             mixed(seconds_of(fast) + boss_rest_after_fast, seconds_of(charged) + boss_rest_after_charged);
      weights += weight;
    }
  }
  return sum / weights;
}

/// Cycle DPS, with the energy gained from being hit and that lost on fainting. It is a mix of the two moves, so it
/// lies between them; a charged move that is the weaker is never used.
double dps_of(const Strike& fast, const Strike& charged, int hp, double taken) {
  const double fast_dps = fast.damage / fast.seconds;
  const double charged_dps = charged.damage / charged.seconds;
  const double energy_flow = spending_rate(fast, charged) + (fast.energy / fast.seconds);
  if (charged_dps <= fast_dps) return fast_dps;
  if (charged.energy == 0) return charged_dps;
  const double lost = (charged.energy + fast.energy) / 2;
  const double from_hits = (charged_dps - fast_dps) / energy_flow * (energy_per_hp - (lost / hp)) * taken;
  return std::clamp(cycle_dps(fast, charged) + from_hits, fast_dps, charged_dps);
}

struct Fight {
  double seconds = 0;
  double faints = 0;
};

/// How long one party takes to deal `hp`.
Fight fight_for(double hp, std::span<const Life> party) {
  Life round;
  double round_seconds = lobby_seconds - switch_seconds;
  for (const auto& [dps, tdo] : party) {
    round.tdo += tdo;
    round_seconds += tdo / dps + switch_seconds;
  }
  const double rounds = std::ceil(hp / round.tdo) - 1;
  Fight fight{rounds * round_seconds, rounds * static_cast<double>(party.size())};
  double left = hp - rounds * round.tdo;
  for (const Life& life : party) {
    const bool survives = left <= life.tdo || &life == &party.back();
    if (survives) return {fight.seconds + left / life.dps, fight.faints};
    fight = {fight.seconds + life.tdo / life.dps + switch_seconds, fight.faints + 1};
    left -= life.tdo;
  }
  return fight;
}

RaidOutlook outlook_of(const TierRules& tier, std::span<const Life> party) {
  const Fight alone = fight_for(tier.hp, party);
  RaidOutlook outlook{alone.seconds, alone.faints};
  for (int trainers = 1; trainers <= max_raid_trainers && !outlook.trainers; ++trainers) {
    outlook.group_seconds = fight_for(static_cast<double>(tier.hp) / trainers, party).seconds;
    if (outlook.group_seconds <= tier.timer) outlook.trainers = trainers;
  }
  return outlook;
}

Result<void> validate_move(const Move& move) {
  Checks checks;
  checks.range(move.power, 0, 999, "power").range(move.energy, 0, 100, "energy");
  return checks.range(move.turns, 1, 99, "turns").result();
}

Result<void> validate_move(const BossMove& move) {
  return Checks{}.part("", validate_move(move.move)).range(move.weight, 1, 100, "weight").result();
}

Result<void> validate_moves(const auto& moves) {
  Checks checks;
  checks.length(moves.size(), most_moves, "");
  for (const auto& move : moves) checks.part("", validate_move(move));
  return checks.result();
}

Result<void> validate(const Boss& boss) {
  Checks checks;
  checks.part("boss.species.baseStats", validate(boss.base, 1, 999));
  return checks.part("boss.fast", validate_moves(boss.fast))
      .part("boss.charged", validate_moves(boss.charged))
      .result();
}

Result<void> validate(const Raider& raider) {
  Checks checks;
  checks.part("", validate(raider.fighter.individual));
  checks.that(!raider.fast.empty() && !raider.charged.empty(), "moves", ProblemCode::required);
  return checks.part("moves", validate_moves(raider.fast)).part("moves", validate_moves(raider.charged)).result();
}

}  // namespace

Result<BossStats> boss_stats(const Boss& boss) {
  return validate(boss).transform([&] { return stats_of(boss); });
}

Result<std::vector<RaidEstimate>> raid_estimates(const Raid& raid, const Raider& raider, int count) {
  Checks checks;
  checks.part("", validate(raid.boss)).part("attacker", validate(raider)).range(count, 1, 1000, "top");
  if (checks.failed()) return checks.failure();

  const Body own = body_of(raider.fighter);
  const Body boss = body_of(raid.boss);
  const int hp = stats_of(raider.fighter.individual).hp;
  const double taken = boss_dps(raid, boss, own);
  const auto strike = [&](const Move& move) {
    const MegaBoost boost = raid.mega_types.has(move.type) ? MegaBoost::same_type : raid.mega_boost;
    const Circumstances around{.weather = raid.weather, .friendship = raid.friendship, .mega_boost = boost};
    const double damage = hit(own, boss, move.type, move.power, around).damage();
    return Strike{damage, static_cast<double>(move.energy), seconds_of(move)};
  };

  std::vector<RaidEstimate> best;
  for (int f = 0; std::cmp_less(f, raider.fast.size()); ++f) {
    const Strike fast = strike(raider.fast[f]);
    for (int c = 0; std::cmp_less(c, raider.charged.size()); ++c) {
      const Strike charged = strike(raider.charged[c]);
      const double dps = dps_of(fast, charged, hp, taken);
      const double tdo = dps * hp / taken;
      const RaidEstimate estimate{.fast = f,
                                  .charged = c,
                                  .fast_damage = static_cast<int>(fast.damage),
                                  .charged_damage = static_cast<int>(charged.damage),
                                  .cycle_dps = cycle_dps(fast, charged),
                                  .boss_dps = taken,
                                  .life = {dps, tdo},
                                  .score = std::sqrt(dps * std::sqrt(dps * tdo))};
      const auto place = std::ranges::find_if(best, [&](const RaidEstimate& other) { return other.life.dps < dps; });
      best.insert(place, estimate);
      if (std::cmp_greater(best.size(), count)) best.pop_back();
    }
  }
  for (RaidEstimate& estimate : best) {
    std::array<Life, raid_party_size> party;
    party.fill(estimate.life);
    estimate.outlook = outlook_of(rules_of(raid.boss.tier), party);
  }
  return best;
}

Result<RaidOutlook> party_outlook(RaidTier tier, const std::vector<Life>& party) {
  Checks checks;
  checks.length(party.size(), raid_party_size, "party").that(!party.empty(), "party", ProblemCode::required);
  for (const auto& [dps, tdo] : party) checks.between(dps, 1e-3, 1e12, 0, "dps").between(tdo, 1e-12, 1e18, 0, "tdo");
  return checks.result().transform([&] { return outlook_of(rules_of(tier), party); });
}

}  // namespace tuxcalc::go
