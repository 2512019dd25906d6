#pragma once

#include <vector>

#include "dungeon/vocabulary.hpp"
#include "support/result.hpp"

namespace tuxcalc::dungeon {

struct Haste {
  int base_stage = 1;
  int boosts = 0;
  int drops = 0;
  bool is_paralysed = false;
  int other_boosts = 0;  ///< An Ice type in snow, Speed Forme Deoxys, and the like.
};

/// Steps and waits, or else attacks and uses of items.
struct RouteLeg {
  int count = 0;
  bool is_walking = true;
};

struct Pace {
  int stage = 1;
  double actions_per_turn = 1;
  int turns = 0;
};

/// By the measured figures, anything but walking or waiting ends the turn.
Result<Pace> pace_of(Figures figures, const Haste& haste, const std::vector<RouteLeg>& route);

/// In Super and DX, 1 if the attacker's Speed favours its move, -1 if the target's does, and 0 if neither.
/// No formula is published, so there is no chance to give.
Result<double> speed_edge(int attacker, int defender);

}  // namespace tuxcalc::dungeon
