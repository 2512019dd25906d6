#include "tuxemon/learnset.hpp"

#include <algorithm>
#include <ranges>

namespace tuxcalc::tuxemon {

std::vector<int> known_techniques(const std::vector<LearnsetRow>& learnset, int level, EvolutionStage stage) {
  std::vector<int> eligible;
  for (const LearnsetRow& row : learnset) {
    // As in the game, the first row of a technique that is listed twice decides for both.
    const LearnsetRow& first = *std::ranges::find(learnset, row.technique, &LearnsetRow::technique);
    if (first.by_level_up && first.level <= level && first.only_at_stage.value_or(stage) == stage) {
      eligible.push_back(row.technique);
    }
  }

  std::vector<int> known;
  const auto forgotten = std::max<std::ptrdiff_t>(0, std::ssize(eligible) - max_moves);
  for (const int technique : eligible | std::views::drop(forgotten)) {
    if (std::ranges::find(known, technique) == known.end()) known.push_back(technique);
  }
  return known;
}

}  // namespace tuxcalc::tuxemon
