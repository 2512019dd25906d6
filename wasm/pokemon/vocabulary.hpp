#pragma once

#include <array>
#include <cstdint>
#include "support/named_enum.hpp"

namespace tuxcalc::pokemon {

/// `none` is a missing second type, or a typeless move.
TUXCALC_NAMED_ENUM(Type, none, normal, fire, water, electric, grass, ice, fighting, poison, ground, flying, psychic,
                   bug, rock, ghost, dragon, dark, steel, fairy, stellar)
TUXCALC_NAMED_ENUM(Stat, hp, atk, def, spa, spd, spe, accuracy, evasion)
TUXCALC_NAMED_ENUM(Category, physical, special, status)
TUXCALC_NAMED_ENUM(Status, none, burn, paralysis, poison, bad_poison, sleep, freeze)
TUXCALC_NAMED_ENUM(Weather, none, sun, rain, sand, hail, snow, harsh_sunshine, heavy_rain, strong_winds)
TUXCALC_NAMED_ENUM(Terrain, none, electric, grassy, misty, psychic)
TUXCALC_NAMED_ENUM(Gender, male, female, none)

/// The species that a rule names.
TUXCALC_NAMED_ENUM(Form, other, blade_aegislash, zen_darmanitan, school_wishiwashi, meteor_minior, castform, cherrim,
                   mimikyu, eiscue, ash_greninja, hangry_morpeko, aqua_tauros, blaze_tauros, combat_tauros,
                   cornerstone_ogerpon, hearthflame_ogerpon, wellspring_ogerpon, stellar_terapagos, morpeko, chatot,
                   darkrai, unbound_hoopa, earthbound)

/// Champions is generation 9 but for the rules that ask.
TUXCALC_NAMED_ENUM(Formula, main_series, openmon, champions)

struct Rules {
  int generation = 9;
  Formula formula = Formula::main_series;
};

using Types = std::array<Type, 2>;
using Stats = EnumArray<Stat, int, 6>;
using Stages = EnumArray<Stat, std::int8_t, 8>;

inline constexpr std::array stats_after_hp{Stat::atk, Stat::def, Stat::spa, Stat::spd, Stat::spe};
inline constexpr std::array staged_stats{Stat::atk, Stat::def,      Stat::spa,    Stat::spd,
                                         Stat::spe, Stat::accuracy, Stat::evasion};
inline constexpr int max_stage = 6;
inline constexpr int max_moves = 4;

constexpr bool contains(Types types, Type type) { return type != Type::none && (types[0] == type || types[1] == type); }

}  // namespace tuxcalc::pokemon
