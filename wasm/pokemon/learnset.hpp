#pragma once

#include <vector>

namespace tuxcalc::pokemon {

struct LevelUpMove {
  int level = 0;  ///< 0 is on evolving.
  int move = 0;   ///< Any number that tells it from the others.
};

/// What a wild one knows: the four latest of its level-up moves. One that it already knows is not learnt again.
std::vector<int> latest_moves(const std::vector<LevelUpMove>& learnset, int level);

}  // namespace tuxcalc::pokemon
