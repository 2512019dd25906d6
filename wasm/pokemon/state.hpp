#pragma once

#include <array>
#include <cstdint>
#include "pokemon/ability.hpp"
#include "pokemon/item.hpp"
#include "pokemon/marks.hpp"

namespace tuxcalc::pokemon {

/// A condition of one monster that is either on or off.
enum class Volatile : std::uint8_t {
  holds_item,
  ability_on,
  above_half,     ///< Had more than half of its HP when the move began.
  shield_broken,  ///< Disguise or Ice Face.
  shell_raised,   ///< Tera Shell, or Champions' Disguise, for the rest of the move.
  type_changed,   ///< By Protean or Libero.
  terastallized,  ///< By a choice in a duel.
  stellar_boost,
  charged,
  focused,
  seeded,
  salt_cured,
  smacked_down,
  resting,
  recharging,
  winding_up,
  loafing,
  transformed,
  in_uproar,
  doomed,  ///< What is coming for it is Doom Desire, and not Future Sight.
  // For this turn only.
  flinched,
  hurt,
  protecting,
  electrified,
  ionized,  ///< By Ion Deluge.
  powdered,
  dropped_item,  ///< Which the foe's Pickup will find.
  instructed,    ///< Its move in progress is the one that Instruct asked for.
  has_moved,
};

/// In place of a number of turns: what the user set lasts the whole battle.
inline constexpr std::uint8_t lasting = 255;

/// In place of a move's slot.
inline constexpr std::uint8_t no_move = 255;
inline constexpr std::uint8_t struggling = max_moves;

/// What can change about one side.
struct Fighter {
  EnumSet<Volatile> volatiles;
  Marks marks;
  std::int16_t hp = 0;
  Ability ability = Ability::none;
  Stages stages;
  Types types{};
  Item item = Item::none;  ///< `none` too when it is held but has no effect.
  Status status = Status::none;
  Stat boosted_stat = Stat::hp;  ///< HP for none.
  std::uint8_t status_turns = 0;
  std::uint8_t confused_turns = 0;  ///< The turn of confusion that comes next; 0 if it is not confused.
  std::uint8_t bound_turns = 0;     ///< Likewise.
  std::uint8_t streak = 0;          ///< Uses of one move in a row, where they count.

  // Turns left.
  std::uint8_t reflect = 0;
  std::uint8_t light_screen = 0;
  std::uint8_t aurora_veil = 0;
  std::uint8_t tailwind = 0;

  // Z-Moves and Dynamax.
  std::uint8_t dynamax_turns = 0;
  std::uint8_t scourge_turns = 0;  ///< Of G-Max Wildfire and its kin.
  std::uint8_t critical_boost = 0;
  bool has_z_move = false;

  // Only a duel follows these.
  std::array<std::uint8_t, max_moves> pp_used{};
  std::uint8_t move = no_move;
  std::uint8_t last_move = no_move;
  std::uint8_t disabled_move = no_move;
  std::uint8_t moves_used = 0;  ///< A bit for each slot.
  std::uint8_t rampage_turns = 0;
  std::uint8_t locked_moves = 0;  ///< The bit of the slot that a Choice item holds it to.
  std::uint8_t turns_in_play = 0;
};

/// The pieces of a duel's turn.
enum class Phase : std::uint8_t { choose, attempt, strike, react, end_turn, enter };

/// A battle at one moment. Equal states merge, so nothing is kept longer than it matters.
struct State {
  std::array<Fighter, 2> fighters;
  Weather weather = Weather::none;
  Terrain terrain = Terrain::none;
  std::uint8_t weather_turns = 0;
  std::uint8_t terrain_turns = 0;
  std::uint8_t trick_room = 0;
  std::uint8_t gravity = 0;
  std::uint8_t magic_room = 0;
  std::uint8_t wonder_room = 0;
  std::uint8_t deferred_move = 0;  ///< The own move of a side that is instructed.
  std::uint8_t first_to_move = 0;
  std::uint8_t first_to_fall = 0;
  std::uint8_t hits_landed = 0;  ///< By the move in progress.
  Phase phase = Phase::choose;
  std::uint8_t actor = 0;
  std::array<std::uint16_t, 2> stat_lines{};  ///< One more than a place in `Battle::stat_lines`; 0 for a side's own.
  std::int16_t hp_regained = 0;               ///< By the target of a lone attack, between its hits.
  std::int32_t damage_dealt = 0;              ///< By the move in progress, if its user holds a Shell Bell.
};

}  // namespace tuxcalc::pokemon
