#pragma once

#include <vector>
#include "odds/duel.hpp"
#include "pokemon/field.hpp"
#include "pokemon/monster.hpp"
#include "pokemon/move.hpp"

namespace tuxcalc::pokemon {

struct Duelist {
  Monster monster;
  std::vector<Move> moves;
  odds::Policy policy;
};

struct Duel {
  Rules rules;
  std::array<Duelist, 2> sides;
  Field field;
};

/// If both fall to one move, the last to fall wins, as in the games.
Result<odds::DuelOdds> solve(const Duel& duel);

}  // namespace tuxcalc::pokemon
