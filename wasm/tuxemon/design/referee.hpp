#pragma once

#include <optional>

#include "odds/race.hpp"
#include "tuxemon/design/duel.hpp"
#include "tuxemon/party.hpp"

namespace tuxcalc::tuxemon::design {

/// The design's duel as a game for `odds`. No technique changes anything but HP, and the faster monster strikes first.
/// The design says nothing of switching, so the shipped game's is borrowed: it goes before any technique and costs the
/// turn, and a replacement is free.
class Referee {
 public:
  struct State {
    std::array<std::array<std::int16_t, max_party>, 2> hp{};
    std::array<std::int8_t, 2> active{};
    /// The technique that each side has yet to strike with this turn.
    std::array<std::int8_t, 2> pending{-1, -1};
  };

  /// It expects what `solve` accepts, and must not outlive it.
  Referee(const Duel& duel, const odds::Policies& policies);

  State start() const { return start_; }
  odds::Choices choices(const State& state, int side) const;
  odds::Step step(State& state, odds::Choice a, odds::Choice b, odds::Dice& dice);
  int strongest(const State& state, int side, const odds::Choices& choices);

  std::optional<odds::Race> as_race();
  odds::Forecast forecast(const State& state);
  int hunch(const State& state, int side, const odds::Choices& choices);
  static std::size_t bytes() { return 0; }

 private:
  /// One technique of one monster against another, with the damage that it can deal in rising order.
  struct Blow {
    double mean = 0;
    odds::Distribution outcomes;
    std::vector<int> damages;
    std::vector<double> chances;
    std::vector<double> below;  ///< The chance of less than each damage, and then of any.

    int count_below(int hp) const;
    double mean_up_to(int hp) const;
  };

  const std::vector<Duelist>& party(int side) const { return side == 0 ? duel_.a : duel_.b; }
  const std::vector<Blow>& blows(int side, int member, int foe);
  const std::vector<Blow>& blows(const State& state, int side);
  double first_leads(const State& state) const;
  void strike(State& state, int side, odds::Dice& dice);

  const Duel& duel_;
  std::array<bool, 2> picks_replacements_;
  State start_;
  std::array<std::vector<Fraction>, 2> speeds_;
  std::array<std::array<std::array<std::vector<Blow>, max_party>, max_party>, 2> blows_;
};

}  // namespace tuxcalc::tuxemon::design
