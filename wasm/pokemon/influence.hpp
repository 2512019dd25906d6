#pragma once

#include "pokemon/vocabulary.hpp"

namespace tuxcalc::pokemon {

/// What nearly every attack is given, and seldom depends on. The rules note each one that they heed, so that a line of
/// text need not try the attack again without the rest. Noting too much costs only time; too little, a word of the
/// line.
enum class Influence : std::uint8_t {
  attacker_ability,
  attacker_atk,
  attacker_def,
  attacker_spa,
  attacker_spd,
  attacker_spe,
  defender_ability,
  defender_atk,
  defender_def,
  defender_spa,
  defender_spd,
  defender_spe,
  pinned_hit,
  pinned_critical,
};

constexpr Influence ability_influence(int side) {
  return side == 0 ? Influence::attacker_ability : Influence::defender_ability;
}

/// For a stat other than HP.
constexpr Influence stat_influence(int side, Stat stat) {
  return static_cast<Influence>(std::to_underlying(ability_influence(side)) + std::to_underlying(stat));
}

}  // namespace tuxcalc::pokemon
