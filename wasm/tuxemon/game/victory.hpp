#pragma once

#include "tuxemon/game/experience.hpp"
#include "tuxemon/game/training.hpp"

namespace tuxcalc::tuxemon::game {

/// Where a monster stands after winning some battles.
struct Progress {
  int battles = 0;
  TrainingGain points;
  int level = 1;
  int total_experience = 0;
  int experience_gained = 0;
  int bond = 0;
  int hp = 0;
  Stats stats;
};

/// Rewards come foe by foe, so each foe meets the stats, level and bond that the last one left.
Result<Progress> after_battle(const Trainee& winner, const std::vector<Trainee>& foes, const Reward& reward);

/// Repeats the battle until the winner has `level`. It stops short if the battle gives no experience.
Result<Progress> battles_until(const Trainee& winner, const std::vector<Trainee>& foes, const Reward& reward,
                               int level);

}  // namespace tuxcalc::tuxemon::game
