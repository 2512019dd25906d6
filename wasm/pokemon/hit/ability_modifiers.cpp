#include "pokemon/hit/conditions.hpp"
#include "pokemon/hit/modifiers.hpp"
#include "support/keyed_rows.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum Ability;
using namespace when;
using Row = ModifierRow<Ability>;

bool in_a_pinch(const Hit& hit) { return hit.user.is_at_most(3); }
bool switched_on(const Hit& hit) { return hit.user.has(Volatile::ability_on); }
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
    {technician, ChainSlot::technician_or_boost, x1_5, [](const Hit& hit) { return hit.power <= 60; }},
    {flare_boost, ChainSlot::technician_or_boost, x1_5,
     [](const Hit& hit) { return special(hit) && hit.user.has(Status::burn); }},
    {toxic_boost, ChainSlot::technician_or_boost, x1_5,
     [](const Hit& hit) { return physical(hit) && hit.user.is_poisoned(); }},
    {mega_launcher, ChainSlot::move_kind, x1_5, flag<Flag::pulse>},
    {strong_jaw, ChainSlot::move_kind, x1_5, flag<Flag::bite>},
    {sharpness, ChainSlot::move_kind, x1_5, flag<Flag::slicing>},
    {steely_spirit, ChainSlot::move_kind, x1_5, type<Type::steel>},
    {analytic, ChainSlot::analytic_or_sand_force, x1_3, moves_late},
    {sand_force, ChainSlot::analytic_or_sand_force, x1_3,
     [](const Hit& hit) { return hit.user.under(Weather::sand) && hit.is(Type::rock, Type::ground, Type::steel); }},
    {sheer_force, ChainSlot::sheer_force, x1_3, [](const Hit& hit) { return hit.has_secondary(); }},
    {tough_claws, ChainSlot::claws_or_punk_rock, x1_3, contact},
    {punk_rock, ChainSlot::claws_or_punk_rock, x1_3, flag<Flag::sound>},
    {rivalry, ChainSlot::rivalry, x1_25, genders<true>},
    {rivalry, ChainSlot::rivalry, x0_75, genders<false>},
    {reckless, ChainSlot::reckless_or_iron_fist, x1_2,
     [](const Hit& hit) { return hit.move.recoil.numerator > 0 || hit.has(Flag::crashes); }},
    {iron_fist, ChainSlot::reckless_or_iron_fist, x1_2, flag<Flag::punch>},

    {hustle, ChainSlot::hustle, x1_5, physical},
    {blaze, ChainSlot::own_attack, x1_5, all<type<Type::fire>, in_a_pinch>},
    {overgrow, ChainSlot::own_attack, x1_5, all<type<Type::grass>, in_a_pinch>},
    {swarm, ChainSlot::own_attack, x1_5, all<type<Type::bug>, in_a_pinch>},
    {torrent, ChainSlot::own_attack, x1_5, all<type<Type::water>, in_a_pinch>},
    {defeatist, ChainSlot::own_attack, x0_5, [](const Hit& hit) { return hit.user.is_at_most(2); }},
    {slow_start, ChainSlot::own_attack, x0_5,
     [](const Hit& hit) { return (physical(hit) || hit.is_z_move()) && switched_on(hit); }},
    {solar_power, ChainSlot::own_attack, x1_5, all<special, sunny>},
    {flower_gift, ChainSlot::own_attack, x1_5,
     [](const Hit& hit) { return physical(hit) && sunny(hit) && hit.user.is(Form::cherrim); }},
    {gorilla_tactics, ChainSlot::own_attack, x1_5, all<physical, unpowered>},
    {guts, ChainSlot::own_attack, x1_5, [](const Hit& hit) { return physical(hit) && !hit.user.has(Status::none); }},
    {plus, ChainSlot::own_attack, x1_5, all<special, switched_on>},
    {minus, ChainSlot::own_attack, x1_5, all<special, switched_on>},
    {flash_fire, ChainSlot::own_attack, x1_5, all<type<Type::fire>, switched_on>},
    {fire_mane, ChainSlot::own_attack, x1_5, type<Type::fire>},
    {dragons_maw, ChainSlot::own_attack, x1_5, type<Type::dragon>},
    {rocky_payload, ChainSlot::own_attack, x1_5, type<Type::rock>},
    {steelworker, ChainSlot::own_attack, x1_5, type<Type::steel>},
    {transistor, ChainSlot::own_attack, x1_5, all<type<Type::electric>, until<8>>},
    {transistor, ChainSlot::own_attack, x1_3, all<type<Type::electric>, since<9>>},
    {water_bubble, ChainSlot::own_attack, x2, type<Type::water>},
    {stakeout, ChainSlot::own_attack, x2, switched_on},
    {huge_power, ChainSlot::own_attack, x2, physical},
    {pure_power, ChainSlot::own_attack, x2, physical},
    {hadron_engine, ChainSlot::engine_or_pulse, x4_thirds, all<special, terrain<Terrain::electric>>},
    {orichalcum_pulse, ChainSlot::engine_or_pulse, x4_thirds,
     [](const Hit& hit) { return physical(hit) && sunny(hit) && !hit.user.holds(Item::utility_umbrella); }},

    {piercing_drill, ChainSlot::through_protect, x0_25,
     [](const Hit& hit) { return hit.target.has(Volatile::protecting); }},
    {unseen_fist, ChainSlot::through_protect, x0_25,
     [](const Hit& hit) { return hit.user.is_in_champions() && hit.target.has(Volatile::protecting); }},
    {neuroforce, ChainSlot::user_final, x1_25, super_effective},
    {sniper, ChainSlot::user_final, x1_5, critical},
    {tinted_lens, ChainSlot::user_final, x2, [](const Hit& hit) { return hit.effectiveness < 1; }},
})};

constexpr KeyedRows defending{std::to_array<Row>({
    {dry_skin, ChainSlot::target_changes_power, x1_25, type<Type::fire>},
    {heatproof, ChainSlot::target_changes_power, x0_5, all<type<Type::fire>, until<8>>},

    {heatproof, ChainSlot::target_weakens_attack, x0_5, all<type<Type::fire>, since<9>>},
    {purifying_salt, ChainSlot::target_weakens_attack, x0_5, type<Type::ghost>},
    {thick_fat, ChainSlot::target_weakens_attack, x0_5, type<Type::fire, Type::ice>},
    {water_bubble, ChainSlot::target_weakens_attack, x0_5, type<Type::fire>},

    {flower_gift, ChainSlot::own_defence, x1_5,
     [](const Hit& hit) { return on_special_defence(hit) && sunny(hit) && hit.target.is(Form::cherrim); }},
    {fur_coat, ChainSlot::own_defence, x2, on_defence},
    {grass_pelt, ChainSlot::own_defence, x1_5, all<on_defence, terrain<Terrain::grassy>>},
    {marvel_scale, ChainSlot::own_defence, x1_5,
     [](const Hit& hit) { return on_defence(hit) && !hit.target.has(Status::none); }},

    {multiscale, ChainSlot::full_hp, x0_5, target_unhurt},
    {shadow_shield, ChainSlot::full_hp, x0_5, target_unhurt},
    {aura_guard, ChainSlot::target_final, x0_5, contact},
    {fluffy, ChainSlot::target_final, x0_5, contact},
    {ice_scales, ChainSlot::target_final, x0_5, special},
    {punk_rock, ChainSlot::target_final, x0_5, flag<Flag::sound>},
    {filter, ChainSlot::filter, x0_75, super_effective},
    {prism_armor, ChainSlot::filter, x0_75, super_effective},
    {solid_rock, ChainSlot::filter, x0_75, super_effective},
    {fluffy, ChainSlot::fire_on_fluffy, x2, type<Type::fire>},
})};

}  // namespace

void add_ability_modifiers(Modifiers& modifiers, const Hit& hit) {
  hit.user.heed_ability(add_rows(modifiers, hit, attacking, hit.user.ability(), Cause::user_ability));
  hit.target.heed_ability(add_rows(modifiers, hit, defending, hit.target.ability(), Cause::target_ability));

  // Those whose multiplier varies, or that several abilities share.
  const auto add_own = [&](ChainSlot place, int factor) { modifiers.add(place, Cause::user_ability, factor); };
  if (hit.is_converted) add_own(ChainSlot::changed_type, since<7>(hit) ? x1_2 : x1_3);
  if (hit.index() > 0 && hit.is_doubled_by_parent()) add_own(ChainSlot::second_strike, since<7>(hit) ? x0_25 : x0_5);
  const int fallen = std::min(5, hit.user.monster.allies_fainted);
  if (hit.user.has(supreme_overlord) && fallen > 0) add_own(ChainSlot::overlord, (x1 * (10 + fallen) + 5) / 10);
  if (hit.user.now.boosted_stat == (physical(hit) ? Stat::atk : Stat::spa)) add_own(ChainSlot::engine_or_pulse, x1_3);
  if (hit.target.now.boosted_stat == (on_defence(hit) ? Stat::def : Stat::spd)) {
    modifiers.add(ChainSlot::paradox_defence, Cause::target_ability, x1_3_low);
  }
}

}  // namespace tuxcalc::pokemon
