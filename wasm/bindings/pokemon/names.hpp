#pragma once

#include "bindings/marshal.hpp"
#include "pokemon/working.hpp"

namespace tuxcalc::bindings {

template <>
inline constexpr auto names_of<pokemon::Stat> = names("hp", "atk", "def", "spa", "spd", "spe", "accuracy", "evasion");
template <>
inline constexpr auto names_of<pokemon::Category> = names("physical", "special", "status");
template <>
inline constexpr auto names_of<pokemon::Stage> = names("power", "attack", "defence", "base", "final");
template <>
inline constexpr auto names_of<pokemon::Cause> =
    names("none", "move", "type", "userAbility", "targetAbility", "userItem", "targetItem", "weather", "terrain",
          "spread", "protect", "screen", "helpingHand", "charge", "aura", "ruin", "ally");

}  // namespace tuxcalc::bindings
