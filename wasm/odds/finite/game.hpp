#pragma once

#include <algorithm>
#include <cstdint>

#include "odds/game.hpp"

/// Best play in games whose every step makes progress, but for one in which both sides idle. They have little luck, so
/// a depth-first search with cuts proves much without looking at it.
namespace tuxcalc::odds {

/// Where a value lies, for the first side.
struct Range {
  double low = 0;
  double high = 1;

  double width() const { return high - low; }
  Range within(Range other) const { return {std::max(low, other.low), std::min(high, other.high)}; }
  Range seen_by(int side) const { return side == 0 ? *this : Range{-high, -low}; }
};

/// What a search is asked: the value to within `tolerance`, or only that it is at most `floor` or at least `ceiling`.
struct Question {
  double floor = 0;
  double ceiling = 1;
  double tolerance = 0;

  bool is_answered_by(Range range) const {
    constexpr double rounding = 1e-14;
    return range.low >= ceiling - rounding || range.high <= floor + rounding || range.width() <= tolerance + rounding;
  }
  Question seen_by(int side) const { return side == 0 ? *this : Question{-ceiling, -floor, tolerance}; }
};

/// The weight of a game's margin in its value: so small that it only decides among equal chances.
inline constexpr double margin_weight = 1e-5;

/// `margin` runs from 0 to 1.
constexpr double value_of(Standing ending, double margin) {
  const double score = ending == Standing::win ? 1 : ending == Standing::lose ? 0 : 0.5;
  return (1 - margin_weight) * score + margin_weight * margin;
}

/// A step, which runs on through the turns in which nobody has a choice.
struct Stride {
  Standing standing = Standing::next_turn;
  int turns = 0;
  std::uint32_t marks = 0;  ///< The game's own flags for what happened.
};

/// A state, as the two sides' reserves and all the rest. More of its own reserve never harms a side.
template <typename Scene>
struct Reserves {
  Scene scene;
  std::array<std::uint16_t, 2> of;
};

/// `choices` come likeliest first, and a side under a fixed policy has one. Choices with the same `move` differ only in
/// how they answer the other side; `as_played` names a pair by what comes into play, so that like pairs are played
/// once. `limits` are sure bounds on the value. `deadlock` is the ending if both sides idle for ever. `ratings` are the
/// two sides' figures for an ending, of which `margin` is the zero-sum form.
template <typename G>
concept Finite = PackedState<typename G::State> && requires(G game, G::State state, Choice choice, Dice& dice) {
  { game.start() } -> std::same_as<typename G::State>;
  { game.choices(state, 0) } -> std::same_as<Choices>;
  { game.stride(state, choice, choice, dice) } -> std::same_as<Stride>;
  { game.as_played(choice, choice) } -> std::same_as<std::uint32_t>;
  { game.is_idle(choice) } -> std::same_as<bool>;
  { game.reserves(state) } -> std::same_as<Reserves<typename G::State>>;
  { game.limits(state) } -> std::same_as<Range>;
  { game.deadlock(state) } -> std::same_as<Standing>;
  { game.margin(state) } -> std::same_as<double>;
  { game.ratings(state) } -> std::same_as<std::array<int, 2>>;
};

}  // namespace tuxcalc::odds
