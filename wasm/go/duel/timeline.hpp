#pragma once

#include <vector>

#include "go/duel/game.hpp"
#include "odds/finite/adviser.hpp"

namespace tuxcalc::go {

/// Plays a duel with each choice and each roll going its likeliest way, and writes down what happens.
class Timeline {
 public:
  Timeline(const Referee& referee, const DuelGame& game) : referee_(referee), game_(game) {}

  /// Plays on to the next choice. Gives false once the line has ended.
  bool advance(DuelState& state, const odds::Play& play);

  const std::vector<DuelEvent>& events() const { return events_; }
  double chance() const { return chance_; }

  // For the referee.
  void next_turn() { ++turn_; }
  static void mark(std::uint32_t /*marks*/) {}
  bool shields(DuelState& state, int side, int seen);
  void see(const Referee::Happening& happening, const DuelState& state);

 private:
  struct Pick {
    int action = no_action;
    int turn = 0;
    std::vector<double> mix;
  };

  void pick(int side, const std::vector<double>& mix);

  const Referee& referee_;
  const DuelGame& game_;
  const odds::Play* play_ = nullptr;
  odds::LikeliestDice dice_;
  std::array<Pick, 2> picks_;  ///< Each side's last, which a fast move keeps until it lands.
  Actions actions_{};
  double shield_share_ = 1;
  std::vector<DuelEvent> events_;
  double chance_ = 1;
  int turn_ = 0;
};

}  // namespace tuxcalc::go
