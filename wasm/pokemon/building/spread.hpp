#pragma once

#include "pokemon/building/ladders.hpp"
#include "pokemon/building/trial.hpp"

namespace tuxcalc::pokemon {

inline constexpr int max_goals = 8;

struct Nature {
  Stat raised = Stat::hp;
  Stat lowered = Stat::hp;
};

struct SpreadQuestion {
  Rules rules;
  Monster monster;  ///< Its EVs and nature are what is sought. HP that it was given stays as given.
  std::vector<SpreadGoal> goals;
  std::vector<Nature> natures;  ///< Of two as cheap, the earlier is taken.
  Stats least;                  ///< Points to spend in any case.
};

struct FoundSpread {
  int nature = 0;  ///< Its place among those offered.
  Stats evs;
  Stats stats;
  int total = 0;
  std::vector<double> chances;  ///< Of each goal.
};

struct SpreadAnswer {
  std::optional<FoundSpread> spread;
  /// If there is none: the places of goals that cannot all be met, though they can without any one of them.
  std::vector<int> clash;
  std::vector<std::optional<int>> alone;  ///< If there is none: the points that each goal takes by itself.
  bool is_complete = true;                ///< False if the search ran out of work, and may have missed a spread.
};

/// The fewest points, over all the natures, that meet every goal. In generations 1 and 2, where no stat takes points
/// from another, the only spread tried is full training.
Result<SpreadAnswer> find_spread(const SpreadQuestion& question);

}  // namespace tuxcalc::pokemon
