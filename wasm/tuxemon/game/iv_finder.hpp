#pragma once

#include <vector>

#include "tuxemon/game/monster.hpp"

/// Works back from the stats on the game's screen to the IVs. A set of IVs is a mask: bit n stands for IV n.
namespace tuxcalc::tuxemon::game {

inline constexpr int max_readings = 12;
inline constexpr int every_iv = (1 << (max_iv + 1)) - 1;

/// The monster as it was at one reading. Its `pinned` stats are those that the screen showed; its IVs play no part.
using Reading = Monster;
using Readings = std::vector<Reading>;

/// For each stat, the IVs that give every reading.
Result<Stats> fitting_ivs(const Readings& readings);

/// What might be wrong with one reading, when no IVs fit.
struct Doubt {
  int level = 0;  ///< The nearest other level at which everything would fit; 0 if there is none.
  Stats least;    ///< The span of each stat that the other readings allow here; 0 where they disagree too.
  Stats most;
  /// The fewest training points that it would have, if the readings lack some; −1 where no number of them helps.
  Stats training;
};

/// A doubt for each reading.
Result<std::vector<Doubt>> doubts(const Readings& readings);

}  // namespace tuxcalc::tuxemon::game
