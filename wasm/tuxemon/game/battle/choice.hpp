#pragma once

#include "tuxemon/game/battle/round.hpp"
#include "tuxemon/party.hpp"

/// What a monster on the field may choose, and what its status makes of that.
namespace tuxcalc::tuxemon::game {

bool is_ready(const Battle& battle, const State& state, Side side, int slot);

/// Whether any technique that it chose would come to nothing, or it must return with one.
bool has_no_say(const Battle& battle, const State& state, Side side);

bool can_leave(const Battle& battle, const State& state, Side side);

struct Attempt {
  Action action;
  bool is_overruled = false;
};

/// The action that comes of choosing a technique, the fallback, or to wait.
Attempt attempt(const Battle& battle, State& state, Round& round, odds::Dice& dice, Side side, Command command);

/// The mean damage that one use deals the foe, less what it costs the user. No strike counts for more than `enough`.
double strength(const Battle& battle, const State& state, Side side, const Technique& technique, int enough);

}  // namespace tuxcalc::tuxemon::game
