#pragma once

#include "odds/duel.hpp"
#include "tuxemon/game/battle/battle.hpp"

namespace tuxcalc::tuxemon::game {

/// Plays one whole round, each side by its policy.
odds::Standing play_round(const Battle& battle, State& state, odds::Dice& dice, const odds::Policy& a,
                          const odds::Policy& b);

Result<odds::DuelOdds> duel(const Matchup& matchup, const odds::Policy& a, const odds::Policy& b);

}  // namespace tuxcalc::tuxemon::game
