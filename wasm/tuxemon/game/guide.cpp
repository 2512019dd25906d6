#include "tuxemon/game/guide.hpp"

#include <algorithm>
#include <limits>

namespace tuxcalc::tuxemon::game {
namespace {

double total_weight(Checks& checks, const std::vector<TasteDraw>& tastes, Stat stat) {
  double total = 0;
  for (const TasteDraw& taste : tastes) {
    checks.range(taste.weight, 0, max_weight, "tastes").range(taste.factors[stat], 0, max_taste_factor, "tastes");
    total += taste.weight;
  }
  checks.range(total > 0 ? 1 : 0, 1, 1, "tastes");
  return total;
}

/// The level is uniform, both ends included. Only a wild monster's level bears on its experience.
double mean_experience(const Trainee& winner, const WildRow& row) {
  double total = 0;
  Trainee foe;
  for (foe.monster.level = row.min_level; foe.monster.level <= row.max_level; ++foe.monster.level) {
    total += experience_earned(winner, foe, {.experience_modifier = row.experience_modifier});
  }
  return total / (row.max_level - row.min_level + 1);
}

}  // namespace

Result<StatSpread> stat_spread(const Monster& monster, Stat stat, const std::vector<TasteDraw>& cold,
                               const std::vector<TasteDraw>& warm) {
  Checks checks;
  checks.part("", validate(monster));
  const double all_pairs = total_weight(checks, cold, stat) * total_weight(checks, warm, stat);
  if (checks.failed()) return checks.failure();

  StatSpread spread{.min = std::numeric_limits<int>::max(), .max = std::numeric_limits<int>::min()};
  Monster rolled = monster;
  for (const TasteDraw& cold_taste : cold) {
    for (const TasteDraw& warm_taste : warm) {
      const double chance = cold_taste.weight * warm_taste.weight / all_pairs;
      if (chance == 0) continue;
      rolled.cold = cold_taste.factors;
      rolled.warm = warm_taste.factors;
      if (rolled.cold[stat] == 1 && rolled.warm[stat] == 1) spread.no_taste_chance += chance;
      for (rolled.ivs[stat] = 0; rolled.ivs[stat] <= max_iv; ++rolled.ivs[stat]) {
        const int value = permanent_stat(rolled, stat);
        if (value > spread.max) spread.max_chance = 0;
        spread.min = std::min(spread.min, value);
        spread.max = std::max(spread.max, value);
        if (value == spread.max) spread.max_chance += chance / (max_iv + 1);
      }
    }
  }
  return spread;
}

Result<TableOdds> table_odds(const WildTable& table, const std::optional<Trainee>& winner) {
  Checks checks;
  checks.range(table.percent, 0, max_weight, "chance");
  if (winner) checks.part("", validate(*winner));
  double all_rates = 0;
  for (const WildRow& row : table.rows) {
    checks.range(row.rate, 0, max_weight, "rate")
        .range(row.min_level, 1, max_level, "minLevel")
        .range(row.max_level, row.min_level, max_level, "maxLevel")
        .range(row.experience_modifier, 0, max_experience_modifier, "experienceModifier");
    all_rates += row.rate;
  }
  if (checks.failed()) return checks.failure();

  TableOdds odds{.chance = std::min(table.percent / 100, 1.0)};
  for (const WildRow& row : table.rows) {
    const double share = all_rates > 0 ? row.rate / all_rates : 0;
    const double chance = share * odds.chance;
    const double experience = winner ? mean_experience(*winner, row) : 0;
    odds.rows.push_back({.share = share,
                         .chance = chance,
                         .chance_at_level = chance / (row.max_level - row.min_level + 1),
                         .rolls_to_meet = chance > 0 ? 1 / chance : 0,
                         .experience = experience});
    odds.experience_per_fight += share * experience;
  }
  odds.experience_per_roll = odds.experience_per_fight * odds.chance;
  return odds;
}

Result<int> prize(const std::vector<int>& levels, double per_level) {
  Checks checks;
  checks.range(per_level, 0, max_prize_per_level, "prizePerLevel");
  checks.range(static_cast<int>(levels.size()), 0, max_party, "party");
  for (const int level : levels) checks.range(level, 1, max_level, "level");
  if (checks.failed()) return checks.failure();

  int money = 0;
  for (const int level : levels) money += truncate(level * per_level);
  return money;
}

}  // namespace tuxcalc::tuxemon::game
