#pragma once

#include <cstdint>

#include "odds/duel_odds.hpp"

namespace tuxcalc::odds {

/// Dice that fall one way, by SplitMix64.
class SeededDice final : public Dice {
 public:
  explicit SeededDice(std::uint64_t seed) : state_{seed} {}

  /// From 0 up to 1.
  double unit();

 private:
  bool toss(double of_true) override { return unit() < of_true; }
  int roll(int count) override { return static_cast<int>(unit() * count); }

  std::uint64_t state_;
};

/// More than this unresolved calls for an estimate.
inline constexpr double worth_sampling = 0.01;

/// A sampled fight that is still going after this many turns is given up.
inline constexpr int max_sampled_turns = 1000;

struct Tally {
  int fights = 0;
  int wins = 0;
  int given_up = 0;
};

/// Wilson's interval, in which a fight that was given up may have gone either way, held within what is known exactly.
Estimate estimate_of(Tally tally, double known_win, double unresolved);

/// Plays up to `fights` from `start`, and stops sooner if they are long. `play(position, step)` plays the next step.
Tally sample(const auto& start, int fights, auto play) {
  constexpr int steps_per_fight = 150;
  Tally tally;
  for (int steps_left = fights * steps_per_fight; tally.fights < fights && steps_left > 0; ++tally.fights) {
    auto position = start;
    Standing standing = Standing::mid_turn;
    for (int step = 0, turns = 0; !is_over(standing) && turns < max_sampled_turns; ++step, --steps_left) {
      standing = play(position, step);
      turns += int{standing == Standing::next_turn};
    }
    tally.wins += int{standing == Standing::win};
    tally.given_up += int{!is_over(standing)};
  }
  return tally;
}

}  // namespace tuxcalc::odds
