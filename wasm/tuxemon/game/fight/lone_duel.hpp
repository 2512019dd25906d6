#pragma once

#include <optional>

#include "odds/duel_odds.hpp"
#include "odds/terms.hpp"
#include "tuxemon/game/fight/referee.hpp"

namespace tuxcalc::tuxemon::game {

/// What `odds::duel` gives for two lone monsters under fixed policies, to the last bit, in a fraction of its time.
/// None for any other fight, or for one whose rounds repeat too seldom to be worth remembering.
std::optional<odds::Verdict> lone_duel(Referee& referee, const odds::Terms& terms);

}  // namespace tuxcalc::tuxemon::game
