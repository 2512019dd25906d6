#include "tuxemon/game/training.hpp"

#include <algorithm>

namespace tuxcalc::tuxemon::game {
namespace {

constexpr std::array award_order{Stat::armour, Stat::dodge, Stat::hp, Stat::melee, Stat::ranged, Stat::speed};

}  // namespace

Result<Stats> training_on_load(const PerStat<double>& saved) {
  Stats kept;
  for (const Stat stat : all_stats) {
    const bool is_valid = saved[stat] >= 0;
    if (!is_valid) return refuse(stat_field("training", stat), ProblemCode::unsound);
    kept[stat] = std::min(truncate(saved[stat]), max_training_per_stat);
  }
  if (kept.total() <= max_training_total) return kept;
  const double scale = static_cast<double>(max_training_total) / kept.total();
  return Stats::from([&](Stat stat) { return truncate(kept[stat] * scale); });
}

void train(TrainingGain& gain, Stats offered) {
  for (const Stat stat : award_order) {
    const int room = std::min(max_training_per_stat - gain.training[stat], max_training_total - gain.training.total());
    const int taken = std::min(offered[stat], room);
    gain.training[stat] += taken;
    gain.gained[stat] += taken;
    gain.lost_to_caps[stat] += offered[stat] - taken;
  }
}

Result<TrainingGain> after_item(const Monster& monster, Stat stat, int amount) {
  Checks checks;
  checks.part("monster", validate(monster)).range(amount, 1, max_item_training, "amount");
  if (checks.failed()) return checks.failure();

  Stats offered;
  offered[stat] = amount;
  TrainingGain gain{.training = monster.training};
  train(gain, offered);
  return gain;
}

}  // namespace tuxcalc::tuxemon::game
