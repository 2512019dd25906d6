#pragma once

#include "tuxemon/game/monster.hpp"

namespace tuxcalc::tuxemon::game {

inline constexpr int max_item_training = 999;

/// What the game keeps of a save's training points. They are doubles because a save may hold any size.
Result<Stats> training_on_load(const PerStat<double>& saved);

struct TrainingGain {
  Stats training;
  Stats gained;
  Stats lost_to_caps;
};

/// Adds points up to both caps. Near the total cap, the stats that the game lists first take the last of them.
void train(TrainingGain& gain, Stats offered);

Result<TrainingGain> after_item(const Monster& monster, Stat stat, int amount);

}  // namespace tuxcalc::tuxemon::game
