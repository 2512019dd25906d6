#pragma once

#include <array>
#include "pokemon/vocabulary.hpp"
#include "support/result.hpp"

namespace tuxcalc::pokemon {

/// What holds for one side, or for its monster.
TUXCALC_NAMED_ENUM(SideCondition, reflect, light_screen, aurora_veil, tailwind, stealth_rock, protect, helping_hand,
                   friend_guard, flower_gift, battery, power_spot, steely_spirit, power_trick, charge, focus_energy,
                   foresight, leech_seed, salt_cure, switching_out, move_condition)

/// What holds for the whole field. The auras and ruins are those of monsters other than the two.
TUXCALC_NAMED_ENUM(FieldCondition, doubles, gravity, trick_room, magic_room, wonder_room, fairy_aura, dark_aura,
                   aura_break, beads_of_ruin, sword_of_ruin, tablets_of_ruin, vessel_of_ruin)

struct FieldSide {
  EnumSet<SideCondition> conditions;
  int spikes = 0;
};

struct Field {
  Weather weather = Weather::none;
  Terrain terrain = Terrain::none;
  EnumSet<FieldCondition> conditions;
  std::array<FieldSide, 2> sides{};
  std::array<int, 3> own_percents{100, 100, 100};  ///< OpenMon's further multipliers.
};

inline Result<void> validate(const Field& field) {
  Checks checks;
  checks.range(field.sides[0].spikes, 0, 3, "attackerSide.spikes")
      .range(field.sides[1].spikes, 0, 3, "defenderSide.spikes");
  for (const int percent : field.own_percents) checks.range(percent, 0, 1000, "multipliers");
  return checks.result();
}

}  // namespace tuxcalc::pokemon
