#pragma once

#include <array>
#include <span>
#include "pokemon/fixed_point.hpp"
#include "pokemon/hit/hit.hpp"

namespace tuxcalc::pokemon {

/// The part of the formula that a modifier changes.
enum class FormulaPart : std::uint8_t { power, attack, defence, base, final };

/// Where a modifier stands in its part of the formula, from generation 7 on. Each link of a chain rounds, so order
/// matters. The order is that of Smogon's calculator, @smogon/calc (MIT, Honko and other contributors), in its
/// mechanics/gen789.ts.
enum class ChainSlot : std::uint8_t {
  // Power.
  move_power,
  helping_hand,
  terrain,
  technician_or_boost,
  move_kind,
  charge,
  aura,
  analytic_or_sand_force,
  sheer_force,
  claws_or_punk_rock,
  ally_power,
  rivalry,
  changed_type,
  reckless_or_iron_fist,
  target_changes_power,
  overlord,
  item_power,
  // Attack. The first is applied on its own, before the chain.
  hustle,
  own_attack,
  ally_attack,
  target_weakens_attack,
  attack_ruin,
  engine_or_pulse,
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
  through_protect,
  // Final.
  screen,
  user_final,
  full_hp,
  target_final,
  filter,
  friend_guard,
  fire_on_fluffy,
  item_final,
  berry,
};

constexpr FormulaPart part_of(ChainSlot slot) {
  if (slot < ChainSlot::hustle) return FormulaPart::power;
  if (slot < ChainSlot::weather_defence) return FormulaPart::attack;
  if (slot < ChainSlot::spread) return FormulaPart::defence;
  return slot < ChainSlot::screen ? FormulaPart::base : FormulaPart::final;
}

struct Modifier {
  ChainSlot slot;
  Cause cause;
  int factor;
};

/// The modifiers of one hit, in the order of its generation.
class Modifiers {
 public:
  explicit Modifiers(const Hit& hit);

  void add(ChainSlot slot, Cause cause, int factor);
  std::span<const Modifier> all() const { return {list_.data(), count_}; }

  /// The modifiers from `first` to `last` as one multiplier.
  int chain(ChainSlot first, ChainSlot last) const;

 private:
  int generation_;
  std::size_t count_ = 0;
  std::array<Modifier, 40> list_;
};

/// A row of the tables of abilities, items and moves: `key` gives `factor` at `slot` when `applies`.
template <typename Key>
struct ModifierRow {
  Key key;
  ChainSlot slot;
  int factor;
  bool (*applies)(const Hit&);
};

/// Whether any applied.
bool add_rows(Modifiers& modifiers, const Hit& hit, const auto& table, auto key, Cause cause) {
  const std::size_t before = modifiers.all().size();
  table.each(key, [&](const auto& row) {
    if (row.applies(hit)) modifiers.add(row.slot, cause, row.factor);
  });
  return modifiers.all().size() > before;
}

void add_ability_modifiers(Modifiers& modifiers, const Hit& hit);
void add_item_modifiers(Modifiers& modifiers, const Hit& hit);
void add_move_modifiers(Modifiers& modifiers, const Hit& hit);
void add_field_modifiers(Modifiers& modifiers, const Hit& hit);

bool is_resisted_by_berry(const Hit& hit);
bool can_knock_off(const Hit& hit);
/// Whether it deals double to a target that has used Minimize.
bool tramples(const Hit& hit);

}  // namespace tuxcalc::pokemon
