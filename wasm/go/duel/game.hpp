#pragma once

#include "go/duel/referee.hpp"
#include "odds/finite/game.hpp"

namespace tuxcalc::go {

/// A trainer battle as the solver sees it. One choice is a whole turn's plan: an action, and whether to shield for each
/// thing that the side may have seen by then. Both are made before either side sees anything, so neither can peek.
class DuelGame {
 public:
  using State = DuelState;

  explicit DuelGame(const Referee& referee);

  State start() const { return referee_.start(); }
  odds::Choices choices(const State& state, int side) const;
  odds::Stride stride(State& state, odds::Choice first, odds::Choice second, odds::Dice& dice) const;
  static std::uint32_t as_played(odds::Choice first, odds::Choice second);
  static bool is_idle(odds::Choice choice) { return choice.move == wait_action; }
  odds::Reserves<State> reserves(State state) const;
  odds::Range limits(const State& state) const;
  odds::Standing deadlock(const State& state) const;
  double margin(const State& state) const { return referee_.margin(state); }
  std::array<int, 2> ratings(const State& state) const {
    return {referee_.rating(state, 0), referee_.rating(state, 1)};
  }

  bool is_best(int side) const { return tactics_[side] == DuelTactic::best; }
  static bool shields(odds::Choice choice, int seen) { return (choice.code >> (action_bits + seen) & 1) != 0; }

  /// Both sides' actions, if neither has a choice and neither throws.
  std::optional<Actions> forced_actions(const State& state) const;

  /// Moves a script on, once its side has acted or been asked to shield.
  void note_actions(State& state, Actions actions) const;
  void note_asked_to_shield(State& state, int side) const;

 private:
  static constexpr int action_bits = 3;
  static constexpr int never = max_duel_energy + 1;

  bool can_throw(const State& state, int side) const {
    return state[side].busy == 0 && state[side].energy >= least_cost_[side];
  }
  bool may_gain_by_waiting(const State& state, int side) const;
  int fixed_action(const State& state, int side) const;
  bool fixed_shield(const State& state, int side) const;
  int hardest_ready(const State& state, int side) const;
  int thriftiest(const State& state, int side) const;
  int hunch(const State& state, int side) const;
  int sights(const State& state, int side, int action) const;

  const Referee& referee_;
  std::array<DuelTactic, 2> tactics_{};
  std::array<int, 2> least_cost_{never, never};
  /// Of the moves after which the other side's fast move may do better than before.
  std::array<int, 2> least_exposing_cost_{never, never};
  bool has_cramorant_;
  bool is_hp_always_good_;
};

}  // namespace tuxcalc::go
