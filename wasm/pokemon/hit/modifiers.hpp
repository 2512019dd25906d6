#pragma once

#include <array>
#include <span>
#include "pokemon/fixed_point.hpp"
#include "pokemon/hit/hit.hpp"

namespace tuxcalc::pokemon {

/// The part of the formula that a modifier changes.
enum class Stage : std::uint8_t { power, attack, defence, base, final };

/// Where a modifier stands in its stage, in the order of generation 7 on. Each link of a chain rounds, so order
/// matters.
enum class Place : std::uint8_t {
  // Power.
  move_power,
  helping_hand,
  terrain,
  technique,
  style,
  charge,
  aura,
  circumstance,
  sheer_force,
  claws,
  ally_power,
  rivalry,
  converted,
  daring,
  target_skin,
  overlord,
  item_power,
  // Attack. The first is applied on its own, before the chain.
  hustle,
  own_attack,
  ally_attack,
  target_fat,
  attack_ruin,
  engine,
  item_attack,
  // Defence, likewise.
  weather_defence,
  own_defence,
  defence_ruin,
  paradox_defence,
  item_defence,
  // Base damage. Each is applied on its own.
  spread,
  second_strike,
  weather,
  pierced_guard,
  // Final.
  screen,
  user_final,
  full_hp,
  target_final,
  filter,
  friend_guard,
  flammable,
  item_final,
  berry,
};

constexpr Stage stage_of(Place place) {
  if (place < Place::hustle) return Stage::power;
  if (place < Place::weather_defence) return Stage::attack;
  if (place < Place::spread) return Stage::defence;
  return place < Place::screen ? Stage::base : Stage::final;
}

struct Modifier {
  Place place;
  Cause cause;
  int factor;
};

/// The modifiers of one hit, in the order of its generation.
class Modifiers {
 public:
  explicit Modifiers(const Hit& hit);

  void add(Place place, Cause cause, int factor);
  std::span<const Modifier> all() const { return {list_.data(), count_}; }

  /// The modifiers from `first` to `last` as one multiplier.
  int chain(Place first, Place last) const;

 private:
  int generation_;
  std::size_t count_ = 0;
  std::array<Modifier, 40> list_;
};

/// A row of the tables of abilities, items and moves: `key` gives `factor` at `place` when `applies`.
template <typename Key>
struct ModifierRow {
  Key key;
  Place place;
  int factor;
  bool (*applies)(const Hit&);
};

void add_rows(Modifiers& modifiers, const Hit& hit, const auto& table, auto key, Cause cause) {
  table.each(key, [&](const auto& row) {
    if (row.applies(hit)) modifiers.add(row.place, cause, row.factor);
  });
}

void add_ability_modifiers(Modifiers& modifiers, const Hit& hit);
void add_item_modifiers(Modifiers& modifiers, const Hit& hit);
void add_move_modifiers(Modifiers& modifiers, const Hit& hit);
void add_field_modifiers(Modifiers& modifiers, const Hit& hit);

bool is_resisted_by_berry(const Hit& hit);
bool can_knock_off(const Hit& hit);

}  // namespace tuxcalc::pokemon
