#pragma once

#include <vector>

#include "tuxemon/vocabulary.hpp"

namespace tuxcalc::tuxemon {

struct LearnsetRow {
  int technique = 0;
  int level = 1;
  bool by_level_up = true;
  std::optional<EvolutionStage> only_at_stage;
};

/// What a newly made monster knows: the last four rows that it qualifies for, in the data's own order.
std::vector<int> known_techniques(const std::vector<LearnsetRow>& learnset, int level, EvolutionStage stage);

}  // namespace tuxcalc::tuxemon
