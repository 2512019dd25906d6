#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "odds/duel_odds.hpp"

namespace tuxcalc::odds {

/// How the play that was found turns out.
struct Course {
  DuelOdds odds;
  double gap = 0;                   ///< How far past `odds.unresolved` perfect play could move them.
  std::array<double, 2> ratings{};  ///< Each side's mean, over the fights that end.
};

/// What follows one first move, if the other side keeps to its play.
struct Opening {
  int move = 0;
  double share = 0;  ///< How often to play it.
  Course course;
};

}  // namespace tuxcalc::odds
