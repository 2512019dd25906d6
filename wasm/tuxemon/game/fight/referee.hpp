#pragma once

#include "tuxemon/game/fight/outlook.hpp"
#include "tuxemon/game/fight/party_round.hpp"

namespace tuxcalc::tuxemon::game {

/// A fight as a game for `odds`.
class Referee {
 public:
  using State = PackedScene;

  Referee(const Fight& fight, const odds::Policies& policies) : arena_{fight}, outlook_{arena_, policies} {}

  const Arena& arena() const { return arena_; }

  State start() { return arena_.pack(arena_.start()); }
  odds::Choices choices(const State& state, Side side) const { return choices_in(arena_, arena_.unpack(state), side); }

  odds::Step step(State& state, odds::Choice a, odds::Choice b, odds::Dice& dice, std::array<Deed, 2>* deeds = nullptr);

  /// Of the two on the field.
  void set_hp(State& state, HpPair hp);
  void show_hp_to(HpWatcher* watcher) { watcher_ = watcher; }

  /// By mean damage to the foe, less the cost to the user. A tie goes to the earlier.
  int strongest(const State& state, Side side, const odds::Choices& choices) const;

  odds::Forecast forecast(const State& state) { return outlook_.forecast(arena_.unpack(state)); }
  std::size_t bytes() const { return arena_.bytes(); }

  int hunch(const State& state, Side side, const odds::Choices& choices) {
    return outlook_.hunch(arena_.unpack(state), side, choices);
  }

 private:
  Arena arena_;
  Outlook outlook_;
  HpWatcher* watcher_ = nullptr;
};

}  // namespace tuxcalc::tuxemon::game
