#pragma once

#include "go/hit.hpp"

namespace tuxcalc::go {

struct StageChange {
  int attack = 0;
  int defense = 0;
};

/// A move's figures for one kind of battle.
struct Move {
  Type type = Type::normal;
  double power = 0;
  int energy = 0;          ///< What a fast move gains, or a charged one costs.
  int turns = 1;           ///< Half seconds.
  double buff_chance = 0;  ///< One roll decides both changes.
  StageChange self;
  StageChange foe;
};

}  // namespace tuxcalc::go
