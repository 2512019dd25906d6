#pragma once

#include "odds/duel.hpp"

namespace tuxcalc::testing {

/// Each side always has so many moves, and `play(state, a, b, dice)` is the rules. It gives the search no hints.
template <typename S, typename Play>
struct ToyGame {
  using State = S;

  State first;
  std::array<int, 2> move_counts;
  Play play;

  State start() const { return first; }

  odds::Choices choices(const State& /*state*/, int side) const {
    odds::Choices choices;
    for (int move = 0; move < move_counts[side]; ++move) choices.add(move, move);
    return choices;
  }

  odds::Step step(State& state, odds::Choice a, odds::Choice b, odds::Dice& dice) const {
    return {play(state, a.code, b.code, dice)};
  }

  static int strongest(const State& /*state*/, int /*side*/, const odds::Choices& /*choices*/) { return 0; }
  static int hunch(const State& /*state*/, int /*side*/, const odds::Choices& /*choices*/) { return 0; }
  static odds::Forecast forecast(const State& /*state*/) { return {}; }
  static std::size_t bytes() { return 0; }
};

/// Nobody has a choice, and `play(state, dice)` is the rules.
auto game_of_luck(auto first, auto play) {
  return ToyGame{
      first, {0, 0}, [play](auto& state, int /*a*/, int /*b*/, odds::Dice& dice) { return play(state, dice); }};
}

odds::Verdict verdict_of(auto game, const odds::Terms& terms = {}) { return odds::duel(game, terms); }

}  // namespace tuxcalc::testing
