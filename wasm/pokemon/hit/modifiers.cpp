#include "pokemon/hit/modifiers.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum Place;

/// Generations 5 and 6 chain these in another order. In the other stages their multipliers are exact in any order.
constexpr std::array earlier_order{technique,    circumstance, daring,     charge,       target_skin, sheer_force,
                                   rivalry,      item_power,   move_power, helping_hand, converted,   style,
                                   claws,        aura,         terrain,    screen,       full_hp,     user_final,
                                   friend_guard, filter,       item_final, berry};

int rank(Place place, int generation) {
  if (generation >= 7) return std::to_underlying(place);
  const auto* const found = std::ranges::find(earlier_order, place);
  return static_cast<int>(found - earlier_order.begin()) +
         (found == earlier_order.end() ? std::to_underlying(place) : 0);
}

}  // namespace

Modifiers::Modifiers(const Hit& hit) : generation_{hit.user.generation()} {
  add_move_modifiers(*this, hit);
  add_field_modifiers(*this, hit);
  add_ability_modifiers(*this, hit);
  add_item_modifiers(*this, hit);
}

void Modifiers::add(Place place, Cause cause, int factor) {
  std::size_t at = count_++;
  for (; at > 0 && rank(list_[at - 1].place, generation_) > rank(place, generation_); --at) list_[at] = list_[at - 1];
  list_[at] = {place, cause, factor};
}

int Modifiers::chain(Place first, Place last) const {
  int product = x1;
  for (const Modifier& each : all()) {
    if (each.place >= first && each.place <= last) product = chained(product, each.factor);
  }
  return product;
}

}  // namespace tuxcalc::pokemon
