#pragma once

#include "odds/duel.hpp"
#include "tuxemon/game/battle/round.hpp"

namespace tuxcalc::tuxemon::game {

/// Picks one side's action for a round: by its policy, unless a status or a vanishing decides otherwise.
Action choose(const Battle& battle, State& state, Round& round, odds::Dice& dice, Side side,
              const odds::Policy& policy);

}  // namespace tuxcalc::tuxemon::game
