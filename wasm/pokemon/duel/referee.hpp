#pragma once

#include <vector>
#include "odds/hp_chances.hpp"
#include "pokemon/duel/duel.hpp"
#include "pokemon/hit/hit.hpp"

namespace tuxcalc::pokemon {

/// Plays a duel a piece at a time, so that states merge after each roll.
class Referee {
 public:
  explicit Referee(const Duel& duel);

  State start() const;
  odds::Standing play(State& state, odds::Dice& dice);

 private:
  /// The outcomes of the latest hit, which is asked for once for each way that its dice can fall.
  struct Known {
    State state;
    bool is_set = false;
    std::vector<odds::Outcome> outcomes;
  };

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
  std::array<bool, 2> minds_being_hurt_{};
  Known known_;
  std::vector<odds::Outcome> scratch_;
};

}  // namespace tuxcalc::pokemon
