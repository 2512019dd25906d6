#pragma once

#include "pokemon/vocabulary.hpp"

namespace tuxcalc::pokemon {

/// What figures cannot say of a move where there are Z-Moves or Dynamax. The first four are what a status move gains
/// as a Z-Move.
TUXCALC_NAMED_ENUM(Extra, none, full_heal, clear_drops, focus, curse, three_quarters, slays_giants, passes_guard,
                   scourge, befuddle, stun_shock, chi_strike, finale, resonance, sweetness, wind_rage)

/// How a move becomes a Z-Move or a Max Move.
struct Powering {
  int power = 0;           ///< 0 to go by its own.
  Type type = Type::none;  ///< In place of its own.
  int signature = 0;       ///< Pairs an exclusive Z-Move with the move that it comes from; 0 for neither.
  Extra extra = Extra::none;
  Stages boosts;  ///< That a status move gains as a Z-Move.
};

}  // namespace tuxcalc::pokemon
