#pragma once

#include <optional>
#include <vector>

#include "odds/game.hpp"
#include "odds/knockout.hpp"

namespace tuxcalc::odds {

/// How long fixed policies are followed.
inline constexpr int max_turns = max_uses;

/// Seen from the first side. The four chances sum to 1.
struct DuelOdds {
  double win = 0;
  double lose = 0;
  double draw = 0;
  double unresolved = 0;      ///< Pruned, or still fighting after the last turn.
  std::vector<double> turns;  ///< Entry n is the chance that it ends on turn n + 1.
  double mean_turns = 0;      ///< Over the fights that end.

  /// Counts an ending on the turn in progress.
  void end_turn_with(Standing standing, double chance) {
    (standing == Standing::win ? win : standing == Standing::lose ? lose : draw) += chance;
    turns.back() += chance;
  }

  /// Makes the only possible ending exactly 1, keeps any other under 1, and sums up the turns.
  void settle();
};

/// The chance to win by sampling, with its 95% interval.
struct Estimate {
  double win = 0;
  double least = 0;
  double most = 0;
  int fights = 0;
};

/// One choice of a side that plays its best. Its chances are the first side's, whichever side it is of.
struct Advice {
  int code = 0;
  double share = 0;  ///< How often to play it.
  double win = 0;
  double draw = 0;
  double unresolved = 0;
  double gap = 0;
  std::optional<Estimate> estimate;
};

/// The choices of one moment. A side under a fixed policy has none.
struct Decision {
  std::vector<Advice> a;
  std::vector<Advice> b;
};

struct Verdict {
  DuelOdds odds;   ///< Of the play that was found.
  double gap = 0;  ///< How far past `odds.unresolved` perfect play could move them.
  std::optional<Estimate> estimate;
  /// Those of the first turn, such as a lead and then a move, along its likeliest course.
  std::vector<Decision> decisions;
  bool is_final = true;  ///< More effort would add nothing worth waiting for.
};

}  // namespace tuxcalc::odds
