#include "tuxemon/design/training.hpp"

#include <algorithm>
#include <random>

#include "tuxemon/design/expected_loss.hpp"

namespace tuxcalc::tuxemon::design {
namespace {

/// Decides which stats get the last points under the total cap.
constexpr std::array award_order{Stat::speed, Stat::melee, Stat::armour, Stat::ranged, Stat::dodge, Stat::hp};

Stats sample_loss(Stats held, int points, std::uint32_t seed) {
  // The standard fixes this generator's output but not its distributions', so every build draws alike with %.
  std::mt19937 random{seed};
  Stats lost;
  while (lost.total() < points) {
    const Stat stat = all_stats[random() % all_stats.size()];
    if (lost[stat] < held[stat]) ++lost[stat];
  }
  return lost;
}

}  // namespace

Result<BattleGain> after_battle(const Monster& monster, const std::vector<Monster>& opponents, TasteScope scope) {
  Checks checks;
  checks.part("monster", validate(monster, scope));
  for (std::size_t i = 0; i < opponents.size(); ++i) {
    checks.part("opponents." + std::to_string(i), validate(opponents[i], scope));
  }
  if (checks.failed()) return checks.failure();

  const Caps caps = experience_caps(monster.species, monster.level);
  const Stats own = final_stats(monster, scope);
  BattleGain gain{.experience = monster.experience};
  for (const Monster& opponent : opponents) {
    const Stats earned = points_earned(own, final_stats(opponent, scope));
    for (const Stat stat : award_order) {
      if (earned[stat] == 0) continue;
      if (gain.experience[stat] < caps.per_stat[stat] && gain.experience.total() < caps.total) {
        ++gain.experience[stat];
        ++gain.gained[stat];
      } else {
        ++gain.lost_to_caps[stat];
      }
    }
  }
  return gain;
}

Result<ItemGain> after_item(const Monster& monster, Stat stat, int amount, std::uint32_t seed, TasteScope scope) {
  Checks checks;
  checks.part("monster", validate(monster, scope)).range(amount, 1, max_item_experience, "amount");
  if (checks.failed()) return checks.failure();

  const Caps caps = experience_caps(monster.species, monster.level);
  const int own = monster.experience[stat];
  const int gained = std::min({amount, caps.per_stat[stat] - own, caps.total - own});
  const int to_lose = std::max(0, monster.experience.total() + gained - caps.total);

  Stats others = monster.experience;
  others[stat] = 0;
  const Stats lost = sample_loss(others, to_lose, seed);
  const Stats experience =
      Stats::from([&](Stat each) { return each == stat ? own + gained : others[each] - lost[each]; });
  return ItemGain{experience, gained, lost, expected_loss(others, to_lose)};
}

Result<std::optional<int>> level_that_fits(const Species& species, Stats wanted) {
  Checks checks;
  checks.part("species", validate(species));
  check_stats(checks, wanted, 0, max_item_experience, "experience");
  if (checks.failed()) return checks.failure();

  for (int level = 1; level <= max_level; ++level) {
    const Caps caps = experience_caps(species, level);
    const auto fits = [&](Stat stat) { return wanted[stat] <= caps.per_stat[stat]; };
    if (wanted.total() <= caps.total && std::ranges::all_of(all_stats, fits)) return level;
  }
  return std::nullopt;
}

}  // namespace tuxcalc::tuxemon::design
