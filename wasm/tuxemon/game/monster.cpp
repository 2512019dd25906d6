#include "tuxemon/game/monster.hpp"

#include <algorithm>
#include <cmath>

namespace tuxcalc::tuxemon::game {
namespace {

/// Far above any real figure, and low enough that sums of a few such numbers fit an int.
constexpr double largest_figure = 100'000'000;

int shape_term(const Monster& monster, Stat stat) { return monster.shape[stat] * (monster.level + 7); }

int raw_stat(const Monster& monster, Stat stat) {
  const int training = training_term(monster.training[stat], monster.level);
  return shape_term(monster, stat) + monster.ivs[stat] + training + monster.custom[stat];
}

}  // namespace

int truncate(double value) { return static_cast<int>(std::clamp(value, -largest_figure, largest_figure)); }

int round_half_even(double value) { return truncate(std::nearbyint(value)); }

int training_term(int points, int level) { return truncate(points * (level / 100.0)); }

int permanent_stat(const Monster& monster, Stat stat) {
  if (monster.pinned[stat] > 0) return monster.pinned[stat];
  const int chilled = round_half_even(raw_stat(monster, stat) * monster.cold[stat]);
  return round_half_even(chilled * monster.warm[stat]);
}

Stats permanent_stats(const Monster& monster) {
  return Stats::from([&](Stat stat) { return permanent_stat(monster, stat); });
}

Result<void> validate(const Monster& monster) {
  Checks checks;
  checks.range(monster.level, 1, max_level, "level");
  check_stats(checks, monster.shape, 1, max_shape, "species.shape");
  check_stats(checks, monster.ivs, 0, max_iv, "ivs");
  check_stats(checks, monster.training, 0, max_training_per_stat, "training");
  check_stats(checks, monster.custom, -max_custom, max_custom, "custom");
  check_stats(checks, monster.cold, 0, max_taste_factor, "cold");
  check_stats(checks, monster.warm, 0, max_taste_factor, "warm");
  check_stats(checks, monster.pinned, 0, max_pinned_stat, "stats");
  if (checks.failed()) return checks.failure();

  checks.total(monster.training.total(), max_training_total, "training");
  const int max_hp = permanent_stat(monster, Stat::hp);
  checks.that(max_hp > 0, "custom.hp", ProblemCode::no_hp_left);
  if (monster.hp) checks.range(*monster.hp, 1, max_hp, "hp");
  return checks.result();
}

Result<Profile> profile(const Monster& monster) {
  return validate(monster).transform([&] {
    return Profile{
        .from_shape = Stats::from([&](Stat stat) { return shape_term(monster, stat); }),
        .from_training = Stats::from([&](Stat stat) { return training_term(monster.training[stat], monster.level); }),
        .raw = Stats::from([&](Stat stat) { return raw_stat(monster, stat); }),
        .stats = permanent_stats(monster)};
  });
}

Result<std::vector<Stats>> growth(const Monster& monster) {
  return validate(monster).transform([&] {
    std::vector<Stats> by_level;
    Monster grown = monster;
    grown.pinned = {};
    for (grown.level = 1; grown.level <= max_level; ++grown.level) by_level.push_back(permanent_stats(grown));
    return by_level;
  });
}

}  // namespace tuxcalc::tuxemon::game
