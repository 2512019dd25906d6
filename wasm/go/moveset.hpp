#pragma once

#include <optional>
#include <vector>

#include "go/move.hpp"

namespace tuxcalc::go {

/// A move against one target: what it deals, gains or costs, and how long it takes.
struct Strike {
  double damage = 0;
  double energy = 0;
  double seconds = 1;
};

/// The energy a second that a charged move spends.
double spending_rate(const Strike& fast, const Strike& charged);

/// Damage a second of a fast and a charged move used in turn, with no energy from damage taken.
/// Pass the plain cost: the waste of a move that costs 100 is added here.
double cycle_dps(const Strike& fast, const Strike& charged);

struct MovesetQuery {
  Body user;
  std::optional<Body> foe;  ///< If empty, foes of every type.
  bool is_trainer_battle = true;
  std::vector<Move> fast;
  std::vector<Move> charged;
};

/// Moves are named by their places in the query.
struct Moveset {
  int fast = 0;
  int charged = 0;
  std::optional<int> second_charged;  ///< In trainer battles, if it has two to choose from.
  double score = 0;                   ///< Damage a turn in trainer battles, and a second in raids.
};

/// The best `count` sets, best first, by a closed-form estimate.
std::vector<Moveset> rank_movesets(const MovesetQuery& query, int count);

/// The fast moves before each of the first three uses of a charged move, from no energy. Empty if it is never reached.
std::vector<int> move_counts(const Move& fast, const Move& charged);

}  // namespace tuxcalc::go
