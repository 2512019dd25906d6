#pragma once

#include <vector>
#include "pokemon/duel/duel.hpp"

namespace tuxcalc::pokemon {

/// One side between two turns.
struct Glimpse {
  int hp = 0;
  Status status = Status::none;
  Stages stages;
  bool holds_item = false;
  int substitute_hp = 0;
};

struct Replay {
  std::vector<std::array<Glimpse, 2>> turns;  ///< After entering and after each turn, until one falls.
  std::vector<double> chances;                ///< That came off.
};

/// The slots that the two sides would use on one turn, with `with_tera` added to Terastallize first.
/// One that may not be used gives way to the first that may.
using Orders = std::array<int, 2>;

/// Plays one duel in which every chance comes off, every roll is the lowest and no hit is critical by chance, so that
/// it can be held against another engine.
Result<Replay> replay(const Duel& duel, const std::vector<Orders>& turns);

}  // namespace tuxcalc::pokemon
