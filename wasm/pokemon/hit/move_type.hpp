#pragma once

#include "pokemon/hit/hit.hpp"

namespace tuxcalc::pokemon {

/// Settles the type and category of a hit, and whether it is spread and makes contact.
void settle_kind(Hit& hit);

}  // namespace tuxcalc::pokemon
