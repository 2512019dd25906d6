#include "pokemon/hit/conditions.hpp"
#include "pokemon/hit/modifiers.hpp"
#include "support/keyed_rows.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum Ability;
using namespace when;
using Row = ModifierRow<Ability>;

bool in_a_pinch(const Hit& hit) { return hit.user.is_at_most(3); }
bool switched_on(const Hit& hit) { return hit.user.has(Mark::ability_on); }
bool target_unhurt(const Hit& hit) { return hit.target.is_unhurt(); }

bool moves_late(const Hit& hit) {
  return !hit.moves_first() || switched_on(hit) || (since<7>(hit) && hit.target.has(SideCondition::switching_out));
}

template <bool Same>
bool genders(const Hit& hit) {
  const auto gender_of = [](const Battler& side) {
    return side.monster.gender.value_or(side.monster.species.usual_gender);
  };
  const Gender own = gender_of(hit.user);
  const Gender other = gender_of(hit.target);
  return own != Gender::none && other != Gender::none && (own == other) == Same;
}

constexpr KeyedRows attacking{std::to_array<Row>({
    {technician, Place::technique, x1_5, [](const Hit& hit) { return hit.power <= 60; }},
    {flare_boost, Place::technique, x1_5, [](const Hit& hit) { return special(hit) && hit.user.has(Status::burn); }},
    {toxic_boost, Place::technique, x1_5, [](const Hit& hit) { return physical(hit) && hit.user.is_poisoned(); }},
    {mega_launcher, Place::style, x1_5, flag<Flag::pulse>},
    {strong_jaw, Place::style, x1_5, flag<Flag::bite>},
    {sharpness, Place::style, x1_5, flag<Flag::slicing>},
    {steely_spirit, Place::style, x1_5, type<Type::steel>},
    {analytic, Place::circumstance, x1_3, moves_late},
    {sand_force, Place::circumstance, x1_3,
     [](const Hit& hit) { return hit.user.under(Weather::sand) && hit.is(Type::rock, Type::ground, Type::steel); }},
    {sheer_force, Place::sheer_force, x1_3, [](const Hit& hit) { return hit.has_secondary(); }},
    {tough_claws, Place::claws, x1_3, contact},
    {punk_rock, Place::claws, x1_3, flag<Flag::sound>},
    {rivalry, Place::rivalry, x1_25, genders<true>},
    {rivalry, Place::rivalry, x0_75, genders<false>},
    {reckless, Place::daring, x1_2,
     [](const Hit& hit) { return hit.move.recoil.numerator > 0 || hit.has(Flag::crashes); }},
    {iron_fist, Place::daring, x1_2, flag<Flag::punch>},

    {hustle, Place::hustle, x1_5, physical},
    {blaze, Place::own_attack, x1_5, all<type<Type::fire>, in_a_pinch>},
    {overgrow, Place::own_attack, x1_5, all<type<Type::grass>, in_a_pinch>},
    {swarm, Place::own_attack, x1_5, all<type<Type::bug>, in_a_pinch>},
    {torrent, Place::own_attack, x1_5, all<type<Type::water>, in_a_pinch>},
    {defeatist, Place::own_attack, x0_5, [](const Hit& hit) { return hit.user.is_at_most(2); }},
    {slow_start, Place::own_attack, x0_5, all<physical, switched_on>},
    {solar_power, Place::own_attack, x1_5, all<special, sunny>},
    {flower_gift, Place::own_attack, x1_5,
     [](const Hit& hit) { return physical(hit) && sunny(hit) && hit.user.is(Form::cherrim); }},
    {gorilla_tactics, Place::own_attack, x1_5, physical},
    {guts, Place::own_attack, x1_5, [](const Hit& hit) { return physical(hit) && !hit.user.has(Status::none); }},
    {plus, Place::own_attack, x1_5, all<special, switched_on>},
    {minus, Place::own_attack, x1_5, all<special, switched_on>},
    {flash_fire, Place::own_attack, x1_5, all<type<Type::fire>, switched_on>},
    {fire_mane, Place::own_attack, x1_5, type<Type::fire>},
    {dragons_maw, Place::own_attack, x1_5, type<Type::dragon>},
    {rocky_payload, Place::own_attack, x1_5, type<Type::rock>},
    {steelworker, Place::own_attack, x1_5, type<Type::steel>},
    {transistor, Place::own_attack, x1_5, all<type<Type::electric>, until<8>>},
    {transistor, Place::own_attack, x1_3, all<type<Type::electric>, since<9>>},
    {water_bubble, Place::own_attack, x2, type<Type::water>},
    {stakeout, Place::own_attack, x2, switched_on},
    {huge_power, Place::own_attack, x2, physical},
    {pure_power, Place::own_attack, x2, physical},
    {hadron_engine, Place::engine, x4_thirds, all<special, terrain<Terrain::electric>>},
    {orichalcum_pulse, Place::engine, x4_thirds,
     [](const Hit& hit) { return physical(hit) && sunny(hit) && !hit.user.holds(Item::utility_umbrella); }},

    {piercing_drill, Place::pierced_guard, x0_25, [](const Hit& hit) { return hit.target.has(Mark::protecting); }},
    {neuroforce, Place::user_final, x1_25, super_effective},
    {sniper, Place::user_final, x1_5, critical},
    {tinted_lens, Place::user_final, x2, [](const Hit& hit) { return hit.effectiveness < 1; }},
})};

constexpr KeyedRows defending{std::to_array<Row>({
    {dry_skin, Place::target_skin, x1_25, type<Type::fire>},
    {heatproof, Place::target_skin, x0_5, all<type<Type::fire>, until<8>>},

    {heatproof, Place::target_fat, x0_5, all<type<Type::fire>, since<9>>},
    {purifying_salt, Place::target_fat, x0_5, type<Type::ghost>},
    {thick_fat, Place::target_fat, x0_5, type<Type::fire, Type::ice>},
    {water_bubble, Place::target_fat, x0_5, type<Type::fire>},

    {flower_gift, Place::own_defence, x1_5,
     [](const Hit& hit) { return on_special_defence(hit) && sunny(hit) && hit.target.is(Form::cherrim); }},
    {fur_coat, Place::own_defence, x2, on_defence},
    {grass_pelt, Place::own_defence, x1_5, all<on_defence, terrain<Terrain::grassy>>},
    {marvel_scale, Place::own_defence, x1_5,
     [](const Hit& hit) { return on_defence(hit) && !hit.target.has(Status::none); }},

    {multiscale, Place::full_hp, x0_5, target_unhurt},
    {shadow_shield, Place::full_hp, x0_5, target_unhurt},
    {aura_guard, Place::target_final, x0_5, contact},
    {fluffy, Place::target_final, x0_5, contact},
    {ice_scales, Place::target_final, x0_5, special},
    {punk_rock, Place::target_final, x0_5, flag<Flag::sound>},
    {filter, Place::filter, x0_75, super_effective},
    {prism_armor, Place::filter, x0_75, super_effective},
    {solid_rock, Place::filter, x0_75, super_effective},
    {fluffy, Place::flammable, x2, type<Type::fire>},
})};

}  // namespace

void add_ability_modifiers(Modifiers& modifiers, const Hit& hit) {
  add_rows(modifiers, hit, attacking, hit.user.ability(), Cause::user_ability);
  add_rows(modifiers, hit, defending, hit.target.ability(), Cause::target_ability);

  // Those whose multiplier varies, or that several abilities share.
  const auto add_own = [&](Place place, int factor) { modifiers.add(place, Cause::user_ability, factor); };
  if (hit.is_converted) add_own(Place::converted, since<7>(hit) ? x1_2 : x1_3);
  if (hit.index() > 0 && hit.is_doubled_by_parent()) add_own(Place::second_strike, since<7>(hit) ? x0_25 : x0_5);
  const int fallen = std::min(5, hit.user.monster.allies_fainted);
  if (hit.user.has(supreme_overlord) && fallen > 0) add_own(Place::overlord, (x1 * (10 + fallen) + 5) / 10);
  if (hit.user.now.boosted_stat == (physical(hit) ? Stat::atk : Stat::spa)) add_own(Place::engine, x1_3);
  if (hit.target.now.boosted_stat == (on_defence(hit) ? Stat::def : Stat::spd)) {
    modifiers.add(Place::paradox_defence, Cause::target_ability, x1_3_low);
  }
}

}  // namespace tuxcalc::pokemon
