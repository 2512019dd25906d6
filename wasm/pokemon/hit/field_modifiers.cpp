#include "pokemon/hit/modifiers.hpp"

namespace tuxcalc::pokemon {
namespace {

int weather_factor(const Hit& hit) {
  const Battler& user = hit.user;
  const bool has_own_sun = user.has(Ability::mega_sol);
  const bool is_sunny = user.is_in_sun() || has_own_sun;
  if (is_sunny && hit.is(MoveRule::hydro_steam) && !user.holds(Item::utility_umbrella)) return x1_5;
  if (hit.target.holds(Item::utility_umbrella) || !hit.is(Type::fire, Type::water)) return x1;
  if (is_sunny) return hit.is(Type::fire) ? x1_5 : x0_5;
  if (user.is_in_rain()) return hit.is(Type::water) ? x1_5 : x0_5;
  return x1;
}

void add_weather(Modifiers& modifiers, const Hit& hit) {
  const Battler& target = hit.target;
  const Cause cause = hit.user.has(Ability::mega_sol) ? Cause::user_ability : Cause::weather;
  if (const int factor = weather_factor(hit); factor != x1) modifiers.add(ChainSlot::weather, cause, factor);
  const bool is_hardened = hit.hits_defence() ? target.under(Weather::snow) && target.is(Type::ice)
                                              : target.under(Weather::sand) && target.is(Type::rock);
  // To a move under Mega Sol, the weather is sun.
  if (is_hardened && !hit.user.has(Ability::mega_sol)) modifiers.add(ChainSlot::weather_defence, Cause::weather, x1_5);
}

void add_terrain(Modifiers& modifiers, const Hit& hit) {
  const auto feeds = [&](Terrain terrain, Type type) { return hit.is(type) && hit.user.on(terrain); };
  if (feeds(Terrain::electric, Type::electric) || feeds(Terrain::grassy, Type::grass) ||
      feeds(Terrain::psychic, Type::psychic)) {
    modifiers.add(ChainSlot::terrain, Cause::terrain, hit.user.generation() >= 8 ? x1_3 : x1_5);
  }
  if ((hit.is(Type::dragon) && hit.target.on(Terrain::misty)) ||
      (hit.is(MoveRule::earthquake, MoveRule::magnitude) && hit.target.on(Terrain::grassy))) {
    modifiers.add(ChainSlot::terrain, Cause::terrain, x0_5);
  }
}

void add_screen(Modifiers& modifiers, const Hit& hit) {
  const Fighter& side = hit.target.now;
  if (side.aurora_veil == 0 && (hit.is_physical() ? side.reflect : side.light_screen) == 0) return;
  if (hit.is_critical || hit.user.has(Ability::infiltrator) || hit.is(MoveRule::brick_break, MoveRule::raging_bull))
    return;
  const int shared = hit.user.generation() >= 6 ? 2732 : 2703;
  modifiers.add(ChainSlot::screen, Cause::screen, hit.user.under(FieldCondition::doubles) ? shared : x0_5);
}

void add_allies(Modifiers& modifiers, const Hit& hit) {
  using enum SideCondition;
  const auto& [user, target] = std::tie(hit.user, hit.target);
  const auto add_if = [&](bool holds, ChainSlot place, int factor) {
    if (holds) modifiers.add(place, place == ChainSlot::helping_hand ? Cause::helping_hand : Cause::ally, factor);
  };
  add_if(user.has(helping_hand), ChainSlot::helping_hand, x1_5);
  add_if(user.has(battery) && !hit.is_physical(), ChainSlot::ally_power, x1_3);
  add_if(user.has(power_spot), ChainSlot::ally_power, x1_3);
  add_if(user.has(flower_gift) && user.is_in_sun() && hit.is_physical() && !user.has(Ability::flower_gift),
         ChainSlot::ally_attack, x1_5);
  add_if(user.has(steely_spirit) && hit.is(Type::steel), ChainSlot::ally_power, x1_5);
  const bool has_own_gift = target.has(Ability::flower_gift) && target.is(Form::cherrim);
  add_if(target.has(flower_gift) && target.is_in_sun() && !hit.hits_defence() && !has_own_gift, ChainSlot::own_defence,
         x1_5);
  add_if(target.has(friend_guard), ChainSlot::friend_guard, x0_75);
}

/// The abilities that reach the whole field, from either monster or from another.
void add_auras(Modifiers& modifiers, const Hit& hit) {
  const auto is_present = [&](Ability ability, FieldCondition elsewhere) {
    return hit.user.has(ability) || hit.target.has(ability) || hit.user.under(elsewhere);
  };
  if ((hit.is(Type::fairy) && is_present(Ability::fairy_aura, FieldCondition::fairy_aura)) ||
      (hit.is(Type::dark) && is_present(Ability::dark_aura, FieldCondition::dark_aura))) {
    modifiers.add(ChainSlot::aura, Cause::aura,
                  is_present(Ability::aura_break, FieldCondition::aura_break) ? x0_75 : 5448);
  }

  const auto ruins = [&](const Battler& victim, Ability ability, FieldCondition elsewhere) {
    return !victim.has(ability) && is_present(ability, elsewhere);
  };
  if (hit.is_physical() ? ruins(hit.user, Ability::tablets_of_ruin, FieldCondition::tablets_of_ruin)
                        : ruins(hit.user, Ability::vessel_of_ruin, FieldCondition::vessel_of_ruin)) {
    modifiers.add(ChainSlot::attack_ruin, Cause::ruin, x0_75);
  }
  if (hit.hits_defence() ? ruins(hit.target, Ability::sword_of_ruin, FieldCondition::sword_of_ruin)
                         : ruins(hit.target, Ability::beads_of_ruin, FieldCondition::beads_of_ruin)) {
    modifiers.add(ChainSlot::defence_ruin, Cause::ruin, x0_75);
  }
}

}  // namespace

void add_field_modifiers(Modifiers& modifiers, const Hit& hit) {
  if (hit.is_spread) modifiers.add(ChainSlot::spread, Cause::spread, x0_75);
  if (hit.is(Type::electric) && hit.user.has(Volatile::charged)) modifiers.add(ChainSlot::charge, Cause::charge, x2);
  const Count sport = hit.is(Type::fire) ? Count::water_sport : Count::mud_sport;
  if (hit.is(Type::fire, Type::electric) && (hit.user.has(sport) || hit.target.has(sport)))
    modifiers.add(ChainSlot::item_power, Cause::move, 1352);
  add_weather(modifiers, hit);
  add_terrain(modifiers, hit);
  add_screen(modifiers, hit);
  add_allies(modifiers, hit);
  add_auras(modifiers, hit);
}

}  // namespace tuxcalc::pokemon
