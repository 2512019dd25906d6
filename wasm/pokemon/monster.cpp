#include "pokemon/monster.hpp"

#include <numeric>

#include "pokemon/gen1/rules.hpp"

namespace tuxcalc::pokemon {

Stats stats_of(const Monster& monster) {
  const auto grown = [&](Stat stat) {
    if (monster.has_dvs && is_early(2)) return gen1::grown(monster, stat);
    // At level 50, the level of Champions, each stat point adds exactly 1.
    const int own = monster.has_stat_points ? 31 + std::max(0, 2 * monster.evs[stat] - 1)
                                            : monster.ivs[stat] + monster.evs[stat] / 4;
    return (2 * monster.species.base[stat] + own) * monster.level / 100;
  };
  Stats stats;
  const bool is_shedinja = monster.species.base[Stat::hp] == 1;
  stats[Stat::hp] = is_shedinja ? 1 : grown(Stat::hp) + monster.level + 10;
  for (const Stat stat : stats_after_hp) stats[stat] = (grown(stat) + 5) * nature_tenths(monster, stat) / 10;
  for (std::size_t index = 0; index < stats.values.size(); ++index) {
    if (monster.pinned.values[index] != 0) stats.values[index] = monster.pinned.values[index];
  }
  return stats;
}

Result<void> validate(const Species& species) {
  const auto [lowest, highest] = std::ranges::minmax(species.base.values);
  return Checks{}
      .range(lowest, 1, 255, "baseStats")
      .range(highest, 1, 255, "baseStats")
      .range(species.weight, 0, 99'999, "weight")
      .result();
}

Result<void> validate(const Monster& monster) {
  Checks checks;
  const auto each_in = [&](const auto& table, int least, int most, std::string_view field) {
    const auto [lowest, highest] = std::ranges::minmax(table.values);
    checks.range(lowest, least, most, field).range(highest, least, most, field);
  };
  checks.part("species", validate(monster.species));
  each_in(monster.ivs, 0, 31, "ivs");
  each_in(monster.evs, 0, training_of(monster).per_stat, "evs");
  each_in(monster.pinned, 0, max_stat, "stats");
  each_in(monster.stages, -max_stage, max_stage, "stages");
  checks.range(monster.level, 1, 100, "level");
  checks.range(monster.allies_fainted, 0, 100, "alliesFainted").range(monster.times_hit, 0, 100, "timesHit");
  checks.range(monster.uses_in_a_row, 0, 100, "usesInARow").range(monster.poisoned_turns, 0, 15, "poisonedTurns");
  checks.that(monster.boosted_stat.value_or(Stat::hp) <= Stat::spe, "boostedStat", ProblemCode::unsound);
  checks.range(monster.happiness.value_or(0), 0, 255, "happiness");
  if (monster.other_form) checks.part("species", validate(*monster.other_form));
  if (monster.item) {
    checks.range(monster.item->fling_power, 0, 999, "item").range(monster.item->gift_power, 0, 999, "item");
  }
  if (monster.power_up) {
    for (const Move& move : monster.power_up->moves) checks.part("moves", validate(move));
  }
  if (checks.failed()) return checks.failure();

  const int total_evs = std::accumulate(monster.evs.values.begin(), monster.evs.values.end(), 0);
  checks.total(total_evs, training_of(monster).total, "evs");
  if (monster.hp) checks.range(*monster.hp, 1, stats_of(monster)[Stat::hp], "hp");
  return checks.result();
}

}  // namespace tuxcalc::pokemon
