#pragma once

#include "pokemon/hit/modifiers.hpp"

namespace tuxcalc::pokemon {

/// A stat and the stage that counts for this hit.
struct StatTerm {
  Stat stat;
  int raw;
  int stage;
};

/// What both formulas take from a hit.
struct Terms {
  explicit Terms(const Hit& hit);

  Modifiers modifiers;
  StatTerm attack;
  StatTerm defence;
  int stab;
  bool is_burned;
};

}  // namespace tuxcalc::pokemon
