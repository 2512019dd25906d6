#pragma once

#include "odds/summary.hpp"
#include "pokemon/hit/hit.hpp"

namespace tuxcalc::pokemon {

/// The chance that the move does not miss.
double accuracy_of(const Hit& hit);

/// A pin does not override a hit that must, or cannot, be critical.
double critical_chance(const Hit& hit, const odds::Assume& assume = {});

/// The chance of a further hit, once `landed` have.
double chance_of_another(const Hit& hit, int landed, const odds::Assume& assume = {});

/// The chance that the target is left with 1 HP by a hit that would knock it out.
double chance_to_endure(const Hit& hit);

}  // namespace tuxcalc::pokemon
