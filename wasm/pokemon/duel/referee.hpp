#pragma once

#include <vector>
#include "odds/hp_chances.hpp"
#include "pokemon/duel/duel.hpp"
#include "pokemon/hit/hit.hpp"

namespace tuxcalc::pokemon {

/// Plays a duel a piece at a time, so that states merge after each roll.
class Referee {
 public:
  static constexpr int steps_of_move = 1 + 2 * max_hits;
  static constexpr int step_count = 2 * steps_of_move + 1;

  /// It will be asked to play at most `turns`.
  Referee(const Duel& duel, odds::HpRanges& ranges, int turns);

  static std::int16_t& hp_in(State& state, int side) { return state.fighters[side].hp; }
  static int step_of(const State& state);

  State start() const;
  odds::Standing play(State& state, odds::Dice& dice);

 private:
  void choose(State& state, odds::Dice& dice);
  int first_to_move(State& state, odds::Dice& dice) const;
  void attempt(State& state, odds::Dice& dice) const;
  bool lands(const Hit& hit, odds::Dice& dice) const;
  void strike(State& state, odds::Dice& dice);
  int roll_damage(Hit& hit, odds::Dice& dice);
  void react(State& state, odds::Dice& dice) const;
  void end(State& state, odds::Dice& dice) const;
  const Move& move_of(const State& state, int side) const;

  const Duel& duel_;
  Battle battle_;
  int turns_;
  std::array<bool, 2> minds_being_hurt_{};
  std::vector<odds::Outcome> scratch_;
};

}  // namespace tuxcalc::pokemon
