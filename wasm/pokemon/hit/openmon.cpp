#include "pokemon/hit/openmon.hpp"

namespace tuxcalc::pokemon {
namespace {

using odds::Fraction;

Fraction real_stat(const StatTerm& term) {
  return {term.raw * (2 + std::max(0, term.stage)), 2 + std::max(0, -term.stage)};
}

/// Exact, unless so many odd factors pile up that 128 bits would not hold the roll.
Fraction times(Fraction value, Fraction factor) {
  constexpr odds::Wide limit = odds::Wide{1} << 100;
  const Fraction product = value * factor;
  if (product.numerator() < limit && product.denominator() < limit) return product;
  const Fraction least = product.reduced();
  if (least.numerator() < limit && least.denominator() < limit) return least;
  return {least.numerator() >> 16, std::max<odds::Wide>(1, least.denominator() >> 16)};
}

}  // namespace

Fraction real_factor(const Modifier& modifier) {
  // Every multiplier of the games is a whole number of 300ths, rounded to 4096ths.
  const int in_300ths = (modifier.factor * 300 + x1 / 2) / x1;
  return (part_of(modifier.slot) == FormulaPart::defence ? Fraction{300, in_300ths} : Fraction{in_300ths, 300})
      .reduced();
}

OpenmonDamage::OpenmonDamage(const Hit& hit, const Terms& terms)
    : attack{real_stat(terms.attack)},
      defence{real_stat(terms.defence)},
      base{(Fraction{2 * hit.user.monster.level, 5} + 2) * hit.power * attack / defence / 50 + 2} {
  Fraction damage = base * Fraction{static_cast<int>(hit.effectiveness * 64), 64} * Fraction{terms.stab / x0_25, 4};
  if (hit.is_critical) damage = damage * Fraction{3, 2};
  if (terms.is_burned) damage = damage / 2;
  for (const Modifier& each : terms.modifiers.all()) damage = times(damage, real_factor(each));
  for (const int percent : hit.user.battle.field.own_percents) {
    if (percent != 100) damage = times(damage, {percent, 100});
  }
  roll = {damage, 85, 100};
}

}  // namespace tuxcalc::pokemon
