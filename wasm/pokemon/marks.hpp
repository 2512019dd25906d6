#pragma once

#include <array>
#include <cstdint>
#include "support/named_enum.hpp"

namespace tuxcalc::pokemon {

/// The rarer conditions that are either on or off.
enum class Mark : std::uint8_t {
  other_form,
  foreign_item,  ///< What it holds or last held came with the foe.
  item_spent,
  ate_berry,
  ringed,  ///< By Aqua Ring.
  rooted,
  cursed,
  nightmare,
  octolocked,
  tarred,
  minimized,
  tormented,
  imprisoning,
  infatuated,
  exposed,   ///< By its own Glaive Rush.
  buried,    ///< By Dig or Dive, out of the weather.
  cornered,  ///< By its own No Retreat.
  move_failed,
  identified,  ///< By Foresight.
  miracle_eyed,
  raging,
  curled,
  // For this turn only.
  enduring,
  roosting,
  coated,  ///< By Magic Coat.
  was_raised,
  was_lowered,
  // For the move in progress only.
  decoy_struck,  ///< Its substitute took the latest hit.
  caught,        ///< By a move that deals double: in hiding, or by Fickle Beam at its best.
};

/// Counts from 0 to 15. Those before `stockpile` are of turns left.
enum class Count : std::uint8_t {
  heal_block,
  taunt,
  encore,
  disable,
  throat_chop,
  magnet_rise,
  safeguard,
  mist,
  lock_on,
  laser_focus,
  wish,
  yawn,
  syrup,
  perish,
  embargo,
  telekinesis,
  lucky_chant,
  mud_sport,
  water_sport,
  foreseen,  ///< Until Future Sight or Doom Desire hits it.
  micle,
  stockpile,
  times_hit,
  lightened,  ///< By Autotomize.
};

/// A count of turns that does not run down.
inline constexpr int lasting_count = 15;

/// What a battle remembers only if one of its moves asks, since anything remembered keeps states from merging.
enum class Memory : std::uint8_t { last_move, stage_changes, failure, times_hit, moves_used, spent_item, curl };

/// What moves have left on one side.
struct Marks {
  EnumSet<Mark> flags;
  std::array<std::uint8_t, 12> counts{};  ///< Two to a byte.
  std::int16_t substitute_hp = 0;
  std::int16_t damage_to_return = 0;  ///< Taken this turn, if its own move is Counter or one of its kin.

  constexpr int operator[](Count count) const { return (counts[place_of(count)] >> shift_of(count)) & 15; }
  constexpr void set(Count count, int value) {
    std::uint8_t& pair = counts[place_of(count)];
    pair = static_cast<std::uint8_t>((pair & ~(15 << shift_of(count))) | (value << shift_of(count)));
  }
  /// A count that is running is left as it is.
  constexpr void start(Count count, int turns) {
    if ((*this)[count] == 0) set(count, turns);
  }
  constexpr bool operator==(const Marks& other) const {
    return flags.bits == other.flags.bits && counts == other.counts && damage_to_return == other.damage_to_return &&
           substitute_hp == other.substitute_hp;
  }

 private:
  static constexpr int place_of(Count count) { return std::to_underlying(count) / 2; }
  static constexpr int shift_of(Count count) { return std::to_underlying(count) % 2 * 4; }
};

}  // namespace tuxcalc::pokemon
