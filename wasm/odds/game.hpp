#pragma once

#include <array>
#include <concepts>
#include <cstdint>

#include "odds/dice.hpp"
#include "odds/state_index.hpp"

/// What a game gives this folder: its rules, and nothing of how to play them. Side 0 is `a`, and side 1 is `b`.
namespace tuxcalc::odds {

/// Where a battle stands after a step. A turn may take several, so that states merge between its rolls.
enum class Standing : std::uint8_t { mid_turn, next_turn, win, lose, draw };

constexpr bool is_over(Standing standing) { return standing > Standing::next_turn; }

constexpr Standing standing_of(bool first_stands, bool second_stands, Standing otherwise = Standing::next_turn) {
  if (first_stands) return second_stands ? otherwise : Standing::win;
  return second_stands ? Standing::lose : Standing::draw;
}

/// One thing that a side may do.
struct Choice {
  /// In place of a move: a switch, an item, or something forced.
  static constexpr std::int16_t no_move = -1;

  std::int16_t code;  ///< The game's own name for it.
  std::int16_t move;  ///< The number by which a policy names it.
};

/// Moves come first. A fixed policy takes one of them, or else the first choice. With none, there is nothing to decide.
class Choices {
 public:
  static constexpr int capacity = 255;

  void add(int code, int move = Choice::no_move) {
    list_[size_++] = {static_cast<std::int16_t>(code), static_cast<std::int16_t>(move)};
  }

  int size() const { return size_; }
  Choice operator[](int index) const { return size_ == 0 ? Choice{0, Choice::no_move} : list_[index]; }

 private:
  std::array<Choice, capacity> list_;
  int size_ = 0;
};

/// The first of `count` places with the greatest `merit`.
int place_of_greatest(int count, auto merit) {
  int best = 0;
  double most = 0;
  for (int place = 0; count > 1 && place < count; ++place) {
    const double each = merit(place);
    if (place > 0 && each <= most) continue;
    best = place;
    most = each;
  }
  return best;
}

struct Step {
  Standing standing;
  /// Something else, such as sleep, took the place of a side's choice, so its policy does not move on.
  std::array<bool, 2> is_overruled{};
};

/// `step` plays both sides' choices, made at the same time. `strongest` is the place of the one that deals the most.
template <typename G>
concept Game = PackedState<typename G::State> && requires(G game, G::State state, Choices choices, Dice& dice) {
  { game.start() } -> std::same_as<typename G::State>;
  { game.choices(state, 0) } -> std::same_as<Choices>;
  { game.step(state, choices[0], choices[0], dice) } -> std::same_as<Step>;
  { game.strongest(state, 0, choices) } -> std::same_as<int>;
};

/// A rough idea of how a fight will go.
struct Forecast {
  double chance = 0.5;  ///< The first side's.
  double turns = 0;
};

/// A game that best play can search. Its `forecast`, and its `hunch` at the best choice,
/// steer the search, and no bound rests on them. `bytes` is the memory that it has taken for its states.
template <typename G>
concept Searchable = Game<G> && requires(G game, G::State state, Choices choices) {
  { game.forecast(state) } -> std::same_as<Forecast>;
  { game.hunch(state, 0, choices) } -> std::same_as<int>;
  { game.bytes() } -> std::same_as<std::size_t>;
};

/// A searchable game that lists all that a step can lead to, each with its `state`, `standing` and `chance`, more
/// quickly than by replays. `work` is what it has spent on that, in steps. Its `step` is only for sampling, and a fight
/// counts as `cost_of_fight` against that budget. `preview` is a forecast of the chance after two choices.
/// Its sequels may forget some of what its steps keep, as `as_searched` does; a state that has then forgotten too much
/// has no sequels, and stays unresolved.
template <typename G>
concept Tabled = Searchable<G> && requires(G game, G::State state, Choice choice) {
  { game.sequels(state, choice, choice).front().standing } -> std::convertible_to<Standing>;
  { game.preview(state, choice, choice) } -> std::same_as<double>;
  { game.as_searched(state) } -> std::same_as<typename G::State>;
  { game.work() } -> std::same_as<double>;
  { G::cost_of_fight } -> std::convertible_to<int>;
};

}  // namespace tuxcalc::odds
