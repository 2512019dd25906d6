#pragma once

#include <vector>
#include "odds/hp_chances.hpp"
#include "pokemon/duel/duel.hpp"
#include "pokemon/hit/hit.hpp"

namespace tuxcalc::pokemon {

/// A duel as a game for `odds`. It plays a turn in pieces, so that states merge after each roll.
class Referee {
 public:
  using State = pokemon::State;

  static constexpr int steps_of_move = 1 + 2 * max_hits;
  static constexpr int step_count = 2 * steps_of_move + 2;

  explicit Referee(const Duel& duel);

  State start() const;
  odds::Choices choices(State& state, int side) const;
  odds::Step step(State& state, odds::Choice a, odds::Choice b, odds::Dice& dice);
  int strongest(State& state, int side, const odds::Choices& choices) const;

  static std::int16_t& hp_in(State& state, int side) { return state.fighters[side].hp; }
  static int step_of(const State& state);
  void use_ranges(odds::HpRanges* ranges) { battle_.ranges = ranges; }
  void expect_turns(int turns) { turns_ = turns; }

  /// Whether a move can take PP from the foe.
  bool saps_pp() const { return has_spite_; }
  /// With the moves that it has now.
  const Duelist& duelist(const State& state, int side) const {
    return state.fighters[side].volatiles.has(Volatile::transformed) ? copies_[side] : duel_.sides[side];
  }
  /// Whether a rule asks about PP that is far from running out, or gives some back.
  bool reads_all_pp() const { return reads_all_pp_; }
  Battler battler(State& state, int side) const { return {battle_, state, side}; }
  int max_hp(State& state, int side) const { return battler(state, side).max_hp(); }

 private:
  void choose(State& state, std::array<int, 2> slots, odds::Dice& dice) const;
  int first_to_move(State& state, odds::Dice& dice) const;
  void attempt(State& state, odds::Dice& dice) const;
  void launch(const Hit& hit, odds::Dice& dice) const;
  void instruct(const Battler& target, odds::Dice& dice) const;
  bool lands(const Hit& hit, odds::Dice& dice) const;
  void strike(State& state, odds::Dice& dice);
  int roll_damage(Hit& hit, odds::Dice& dice);
  void react(State& state, odds::Dice& dice) const;
  void end(State& state, odds::Dice& dice);
  const Move& move_of(State& state, int side) const;

  // In odd_moves.cpp: moves that strike out of turn, or whose power only the duel knows.
  /// Whether Powder has stopped the move, or it will strike later; either way its turn is over.
  bool takes_odd_course(const Hit& hit, odds::Dice& dice) const;
  void strike_late(const Battler& target, odds::Dice& dice);
  void settle_power(Hit& hit, odds::Dice& dice) const;
  void eat_leppa(const Battler& self) const;

  const Duel& duel_;
  std::array<Duelist, 2> copies_;  ///< The moves that each side has once it has transformed.
  Battle battle_;
  int turns_ = odds::max_turns;
  bool has_spite_ = false;
  bool reads_all_pp_ = false;
  std::array<bool, 2> minds_being_hurt_{};
  std::vector<odds::Outcome> scratch_;
};

}  // namespace tuxcalc::pokemon
