#pragma once

#include "odds/game.hpp"
#include "tuxemon/game/battle/round.hpp"
#include "tuxemon/game/fight/arena.hpp"

namespace tuxcalc::tuxemon::game {

/// What a side may do in a scene.
odds::Choices choices_in(const Arena& arena, const Scene& scene, Side side);

/// Plays one step of a fight: a round, or the sending in that comes before one. `Round` plays the techniques; this adds
/// the bag, switching and fainting.
class PartyRound {
 public:
  PartyRound(Arena& arena, Scene& scene, odds::Dice& dice, std::array<Deed, 2>* deeds = nullptr,
             HpWatcher* watcher = nullptr)
      : arena_{arena}, scene_{scene}, bench_{scene.bench}, dice_{dice}, deeds_{deeds}, watcher_{watcher} {}

  odds::Step play(std::array<Command, 2> commands);

 private:
  odds::Step fight(std::array<Command, 2> commands);
  void use_item(Command command);
  void send_in(Side side, int member);
  void land_copies_from_bench();
  odds::Standing close(odds::Standing going_on);
  void forget_fainted();
  const Battle& battle() const { return arena_.battle(bench_); }
  Round round() const;

  Arena& arena_;
  Scene& scene_;
  Bench& bench_;
  odds::Dice& dice_;
  std::array<Deed, 2>* deeds_;
  HpWatcher* watcher_;
  bool has_lost_one_ = false;  ///< Of the first side's monsters, in this step.
};

}  // namespace tuxcalc::tuxemon::game
