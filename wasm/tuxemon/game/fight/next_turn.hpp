#pragma once

#include "odds/game.hpp"
#include "tuxemon/game/battle/round.hpp"
#include "tuxemon/game/fight/fight.hpp"

/// Following a real fight, in which the second side plays at random.
namespace tuxcalc::tuxemon::game {

/// One way that a choice can turn out, up to the next moment at which the first side has one.
struct Outcome {
  double chance = 0;
  std::array<Deed, 2> deeds;
  odds::Standing standing = odds::Standing::next_turn;
  Position position;
};

/// The position at the first choice of a fight that has none. A held item that acts by chance gives several.
Result<std::vector<Outcome>> first_positions(const Fight& fight);

/// The codes of the first side's choices, in a fight that has a position.
Result<std::vector<int>> choices_of(const Fight& fight);

Result<std::vector<Outcome>> outcomes_of(const Fight& fight, int code);

}  // namespace tuxcalc::tuxemon::game
