#pragma once

#include <array>
#include "odds/game.hpp"
#include "pokemon/duel/choice.hpp"
#include "pokemon/duel/referee.hpp"

namespace tuxcalc::pokemon {

/// A scene's choices, and a rough idea of each. It steers the search, and no bound rests on the figures.
class Outlook {
 public:
  using Hp = std::array<std::int16_t, 2>;

  struct Option {
    std::int16_t code = 0;
    std::int16_t priority = 0;
    float damage = 0;       ///< The mean in a turn.
    float sure_damage = 0;  ///< The least, of a move that cannot miss.
    float healing = 0;
    bool guards = false;
    bool builds = false;  ///< It raises its user's attack, or gives the foe a status.
  };

  /// `state` is at a choice. Only a side that plays its best may Terastallize.
  Outlook(const Referee& referee, State state, std::array<bool, 2> is_best);

  std::span<const Option> options(int side) const { return {options_[side].data(), counts_[side]}; }

  /// `state` is this scene, or a piece of the turn that follows it.
  odds::Forecast forecast(const State& state, Hp hp) const;
  /// The first side's chance after these choices.
  double preview(std::array<std::int16_t, 2> codes, Hp hp) const;
  int hunch(int side, Hp hp) const;

 private:
  const Option& option(int side, int code) const;
  odds::Forecast race(std::array<double, 2> left) const;

  std::array<std::array<Option, std::size_t{2} * max_moves>, 2> options_;
  std::array<std::size_t, 2> counts_{};
  std::array<float, 2> most_damage_{1, 1};
  std::array<int, 2> max_hp_{};
  float lead_ = 0;  ///< 1 if the first side is the faster, and -1 if the second is.
};

}  // namespace tuxcalc::pokemon
