#pragma once

#include <vector>
#include "odds/duel_odds.hpp"
#include "odds/terms.hpp"
#include "pokemon/field.hpp"
#include "pokemon/monster.hpp"
#include "pokemon/move.hpp"

namespace tuxcalc::pokemon {

struct Duelist {
  Monster monster;
  std::vector<Move> moves;
};

struct Duel {
  Rules rules;
  std::array<Duelist, 2> sides;
  Field field;
};

/// If both fall to one move, the last to fall wins, as in the games.
Result<odds::Verdict> solve(const Duel& duel, const odds::Terms& terms);

}  // namespace tuxcalc::pokemon
