#pragma once

#include <optional>
#include <vector>

#include "go/league.hpp"
#include "go/move.hpp"
#include "go/power_up.hpp"

namespace tuxcalc::go {

/// One side's fast move, and its stages in a trainer battle.
struct Striker {
  Body body;
  Type type = Type::normal;
  double power = 0;
  StageChange stages;
};

struct BreakpointQuestion {
  Individual individual;
  Striker own;  ///< Its Attack and Defense come from `individual`.
  std::vector<Striker> foes;
  /// Weather helps both sides; friendship and an ally's Mega help only `own`. Its stages are not read.
  Circumstances circumstances;
  League league;
  PowerUp prices;  ///< Its levels are not read.
};

/// The two ways to a stat: powering this Pokémon up, or finding one with other IVs.
struct Goal {
  double stat = 0;              ///< The Attack or Defense at which the figure changes, before shadow and stages.
  std::optional<double> level;  ///< The lowest that gets there with its own IVs, within the caps.
  Cost cost;                    ///< Of that level.
  int spreads = 0;              ///< How many get there at the highest level that the caps allow them.
  std::optional<Entrant> best;  ///< The highest ranked of those.
};

struct DamageGoal {
  int damage = 0;
  Goal goal;
};

struct DamageSteps {
  int damage = 0;
  bool is_borderline = false;
  std::vector<DamageGoal> steps;  ///< Each better figure that a level or a spread gives, the nearest first.
};

struct FoeBreakpoints {
  DamageSteps dealt;
  DamageSteps taken;
  int priority = 0;      ///< 1 if its charged move goes first, −1 if the foe's does, and 0 for a toss-up.
  Goal to_win_priority;  ///< Its `stat` is the foe's Attack, which must be passed.
};

inline constexpr std::size_t most_breakpoint_foes = 100;

Result<std::vector<FoeBreakpoints>> breakpoints(const BreakpointQuestion& question);

}  // namespace tuxcalc::go
