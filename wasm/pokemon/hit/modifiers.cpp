#include "pokemon/hit/modifiers.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum ChainSlot;

/// Generations 5 and 6 chain these in another order, which follows mechanics/gen56.ts of Smogon's calculator. In the
/// other parts of the formula their multipliers are exact in any order.
constexpr std::array earlier_order{technician_or_boost,
                                   analytic_or_sand_force,
                                   reckless_or_iron_fist,
                                   charge,
                                   target_changes_power,
                                   sheer_force,
                                   rivalry,
                                   item_power,
                                   move_power,
                                   helping_hand,
                                   changed_type,
                                   move_kind,
                                   claws_or_punk_rock,
                                   aura,
                                   terrain,
                                   screen,
                                   full_hp,
                                   user_final,
                                   friend_guard,
                                   filter,
                                   item_final,
                                   berry};

int rank(ChainSlot slot, int generation) {
  if (generation >= 7) return std::to_underlying(slot);
  const auto* const found = std::ranges::find(earlier_order, slot);
  return static_cast<int>(found - earlier_order.begin()) +
         (found == earlier_order.end() ? std::to_underlying(slot) : 0);
}

}  // namespace

Modifiers::Modifiers(const Hit& hit) : generation_{hit.user.generation()} {
  add_move_modifiers(*this, hit);
  add_field_modifiers(*this, hit);
  add_ability_modifiers(*this, hit);
  add_item_modifiers(*this, hit);
}

void Modifiers::add(ChainSlot slot, Cause cause, int factor) {
  std::size_t at = count_++;
  for (; at > 0 && rank(list_[at - 1].slot, generation_) > rank(slot, generation_); --at) list_[at] = list_[at - 1];
  list_[at] = {slot, cause, factor};
}

int Modifiers::chain(ChainSlot first, ChainSlot last) const {
  int product = x1;
  for (const Modifier& each : all()) {
    if (each.slot >= first && each.slot <= last) product = chained(product, each.factor);
  }
  return product;
}

}  // namespace tuxcalc::pokemon
