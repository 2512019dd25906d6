#include "pokemon/learnset.hpp"

#include "pokemon/vocabulary.hpp"

namespace tuxcalc::pokemon {

std::vector<int> latest_moves(const std::vector<LevelUpMove>& learnset, int level) {
  std::vector<int> known;
  for (const LevelUpMove& row : learnset) {
    if (row.level > level || std::ranges::count(known, row.move) > 0) continue;
    if (known.size() == max_moves) known.erase(known.begin());
    known.push_back(row.move);
  }
  return known;
}

}  // namespace tuxcalc::pokemon
