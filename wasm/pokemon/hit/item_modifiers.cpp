#include "pokemon/hit/conditions.hpp"
#include "pokemon/hit/modifiers.hpp"
#include "support/keyed_rows.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum Item;
using namespace when;
using Row = ModifierRow<Item>;

bool of_its_type(const Hit& hit) { return contains(hit.user.item().types, hit.type); }
bool suits_user(const Hit& hit) { return hit.user.monster.species.suits_item; }
bool suits_target(const Hit& hit) { return hit.target.monster.species.suits_item; }

template <bool Ripe>
bool berry_eaten(const Hit& hit) {
  return is_resisted_by_berry(hit) && hit.target.has(Ability::ripen) == Ripe;
}

constexpr KeyedRows attacking{std::to_array<Row>({
    {type_booster, ChainSlot::item_power, x1_2, of_its_type},
    {plate, ChainSlot::item_power, x1_2, of_its_type},
    {gem, ChainSlot::item_power, x1_5, all<of_its_type, until<5>>},
    {gem, ChainSlot::item_power, x1_3, all<of_its_type, since<6>>},
    {legendary_orb, ChainSlot::item_power, x1_2, all<of_its_type, suits_user>},
    {soul_dew, ChainSlot::item_power, x1_2, all<type<Type::psychic, Type::dragon>, suits_user, since<7>>},
    {mask, ChainSlot::item_power, x1_2, suits_user},
    {muscle_band, ChainSlot::item_power, x1_1_low, physical},
    {wise_glasses, ChainSlot::item_power, x1_1_low, special},
    {punching_glove, ChainSlot::item_power, x1_1, flag<Flag::punch>},

    {choice_band, ChainSlot::item_attack, x1_5, all<physical, unpowered>},
    {choice_specs, ChainSlot::item_attack, x1_5, all<special, unpowered>},
    {deep_sea_tooth, ChainSlot::item_attack, x2, all<special, suits_user>},
    {light_ball, ChainSlot::item_attack, x2, all<suits_user, no_z_move>},
    {soul_dew, ChainSlot::item_attack, x1_5, all<special, suits_user, until<6>>},
    {thick_club, ChainSlot::item_attack, x2, all<physical, suits_user>},

    {expert_belt, ChainSlot::item_final, x1_2, all<super_effective, no_z_move>},
    {life_orb, ChainSlot::item_final, x1_3_low, always},
})};

constexpr KeyedRows defending{std::to_array<Row>({
    {assault_vest, ChainSlot::item_defence, x1_5, on_special_defence},
    {deep_sea_scale, ChainSlot::item_defence, x2, all<on_special_defence, suits_target>},
    {eviolite, ChainSlot::item_defence, x1_5, [](const Hit& hit) { return hit.target.monster.species.can_evolve; }},
    {metal_powder, ChainSlot::item_defence, x2, all<on_defence, suits_target>},
    {soul_dew, ChainSlot::item_defence, x1_5, all<on_special_defence, suits_target, until<6>>},

    {resist_berry, ChainSlot::berry, x0_5, berry_eaten<false>},
    {resist_berry, ChainSlot::berry, x0_25, berry_eaten<true>},
})};

}  // namespace

bool is_resisted_by_berry(const Hit& hit) {
  const Battler& target = hit.target;
  return target.holds(resist_berry) && hit.is(target.item().types[0]) &&
         (super_effective(hit) || hit.is(Type::normal)) && target.can_eat_berries() && !hit.meets_substitute() &&
         !target.has(Mark::decoy_struck);
}

void add_item_modifiers(Modifiers& modifiers, const Hit& hit) {
  add_rows(modifiers, hit, attacking, hit.user.now.item, Cause::user_item);
  add_rows(modifiers, hit, defending, hit.target.now.item, Cause::target_item);

  const int streak = hit.user.now.streak;
  if (hit.user.holds(metronome) && streak > 0 && !hit.is_z_move()) {
    modifiers.add(ChainSlot::item_final, Cause::user_item, streak >= 5 ? x2 : x1 + streak * (x1_2 - x1));
  }
}

}  // namespace tuxcalc::pokemon
