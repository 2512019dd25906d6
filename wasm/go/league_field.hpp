#pragma once

#include <vector>

#include "go/league.hpp"
#include "go/move.hpp"

namespace tuxcalc::go {

/// A species with the moves that it would bring.
struct Contender {
  Triple base;
  Type first_type = Type::normal;
  Type second_type = Type::none;
  Move fast;
  std::vector<Move> charged;
};

struct Placing {
  int contender = 0;  ///< Its place among those given.
  double score = 0;   ///< Its estimated battle rating against the others, of which the stronger count for more.
};

/// The contenders that fit under the cap, strongest first, by a closed-form race to a knockout through one shield.
/// It knows no timing, baiting or stages: it picks whom to duel, and is no duel.
Result<std::vector<Placing>> strongest_in(const League& league, const std::vector<Contender>& contenders);

}  // namespace tuxcalc::go
