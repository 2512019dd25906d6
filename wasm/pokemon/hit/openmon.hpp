#pragma once

#include "odds/distribution.hpp"
#include "pokemon/hit/terms.hpp"

namespace tuxcalc::pokemon {

/// OpenMon's formula: real arithmetic, rounded once.
struct OpenmonDamage {
  OpenmonDamage(const Hit& hit, const Terms& terms);

  odds::Fraction attack;
  odds::Fraction defence;
  odds::Fraction base;
  odds::RoundedRoll roll;
};

/// The round figure that a modifier stands for, as a multiplier of damage: 13/10 for 5325/4096.
odds::Fraction real_factor(const Modifier& modifier);

}  // namespace tuxcalc::pokemon
