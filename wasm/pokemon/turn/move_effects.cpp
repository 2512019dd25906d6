#include "pokemon/turn/move_effects.hpp"

#include "pokemon/early/generation.hpp"
#include "pokemon/hit/modifiers.hpp"
#include "pokemon/turn/changes.hpp"
#include "support/keyed_rows.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum MoveRule;

void flinch(const Battler& target) {
  if (!target.has(Volatile::has_moved) && !target.has(Ability::inner_focus) && !target.is_dynamaxed())
    target.now.volatiles.set(Volatile::flinched, target.battle.is_duel());
}

void apply(const Hit& hit, const Effect& effect) {
  const Battler& changed = effect.on_user ? hit.user : hit.target;
  if (!effect.on_user && hit.target.has(Mark::decoy_struck)) return;
  const int times = hit.is(growth) && hit.user.is_in_sun() && !hit.user.is_early() ? 2 : 1;
  for (const Stat stat : staged_stats) {
    if (effect.stages[stat] != 0)
      (effect.on_user ? change_stage : change_stage_by_foe)(changed, stat, effect.stages[stat] * times);
  }
  if (effect.status != Status::none) (effect.on_user ? give_status : give_status_by_foe)(changed, effect.status);
  if (effect.confuses && (effect.on_user || !changed.has(Count::safeguard))) confuse(changed);
  if (effect.flinches) flinch(changed);
}

void raise_screen(const Hit& hit, std::uint8_t& turns) {
  if (turns == 0) turns = hit.user.holds(Item::light_clay) ? 8 : 5;
  if (hit.user.is_early() && hit.user.generation() == 1) turns = lasting;
}

void bask(const Hit& hit) {
  const Battler& user = hit.user;
  const bool is_sheltered = user.holds(Item::utility_umbrella) && (user.is_in_sun() || user.is_in_rain());
  const bool is_clear = user.under(Weather::none, Weather::strong_winds) || is_sheltered;
  heal(user, modified(user.max_hp(), is_clear ? x0_5 : user.is_in_sun() ? 2732 : x0_25));
}

void take_rest(const Hit& hit) {
  const Battler& user = hit.user;
  if (user.is_unhurt() || user.is_asleep()) return;
  const Status before = std::exchange(user.now.status, Status::none);
  if (!can_get_status(user, Status::sleep)) {
    user.now.status = before;
    return;
  }
  cure(user);
  user.now.status = Status::sleep;
  user.now.volatiles.set(Volatile::resting);
  heal(user, user.max_hp());
}

void drum(const Hit& hit) {
  if (hit.user.is_at_most(2) || hit.user.now.stages[Stat::atk] == max_stage || hit.user.max_hp() == 1) return;
  lose_hp(hit.user, hit.user.max_hp() / 2);
  change_stage(hit.user, Stat::atk, 2 * max_stage);
}

void break_screens(const Hit& hit) {
  hit.target.now.reflect = hit.target.now.light_screen = hit.target.now.aurora_veil = 0;
}
void bring_down(const Hit& hit) {
  if (!hit.target.is_grounded()) hit.target.now.volatiles.set(Volatile::smacked_down);
  for (const Count lift : {Count::magnet_rise, Count::telekinesis}) hit.target.now.marks.set(lift, 0);
}
void clear_terrain(const Hit& hit) { set_terrain(hit.user, Terrain::none); }
void spend_item(const Hit& hit) { lose_item(hit.user); }

bool can_take_berry(const Hit& hit) { return hit.target.holds_berry() && !hit.target.has(Ability::sticky_hold); }

void eat_targets_berry(const Hit& hit) {
  if (!can_take_berry(hit)) return;
  remove_item(hit.target);
  taste(hit.user, hit.target.item());
}

void burn_item(const Hit& hit) {
  const bool burns_gem = hit.target.holds(Item::gem) && hit.user.generation() >= 6;
  if (can_take_berry(hit) || burns_gem) remove_item(hit.target);
}

void throw_item(const Hit& hit) {
  if (!hit.user.can_use_item()) return;
  const HeldItem& thrown = hit.user.item();
  lose_item(hit.user);
  if (hit.target.has(Ability::shield_dust) || hit.target.holds(Item::covert_cloak) ||
      hit.target.has(Mark::decoy_struck))
    return;
  taste(hit.target, thrown);
  if (thrown.kind == Item::flame_orb) give_status_by_foe(hit.target, Status::burn);
  if (thrown.kind == Item::toxic_orb) give_status_by_foe(hit.target, Status::bad_poison);
  if (thrown.kind == Item::light_ball) give_status_by_foe(hit.target, Status::paralysis);
  if (thrown.kind == Item::type_booster && thrown.types[0] == Type::poison)
    give_status_by_foe(hit.target, Status::poison);
  if (thrown.kind == Item::kings_rock) flinch(hit.target);
}

template <Status Cured>
void rouse(const Hit& hit) {
  if (hit.target.has(Cured)) cure(hit.target);
}

template <Volatile Given>
void mark_user(const Hit& hit) {
  hit.user.now.volatiles.set(Given);
}

struct Row {
  MoveRule key;
  void (*act)(const Hit&);
};

constexpr KeyedRows move_rules{std::to_array<Row>({
    {aurora_veil,
     [](const Hit& hit) {
       if (hit.user.is_in_snow()) raise_screen(hit, hit.user.now.aurora_veil);
     }},
    {light_screen, [](const Hit& hit) { raise_screen(hit, hit.user.now.light_screen); }},
    {reflect, [](const Hit& hit) { raise_screen(hit, hit.user.now.reflect); }},
    {tailwind,
     [](const Hit& hit) {
       if (hit.user.now.tailwind == 0) hit.user.now.tailwind = hit.user.is_early() ? 3 : 4;
     }},
    {trick_room, [](const Hit& hit) { hit.user.state.trick_room = hit.user.state.trick_room == 0 ? 5 : 0; }},
    {charge, mark_user<Volatile::charged>},
    {focus_energy, mark_user<Volatile::focused>},
    {belly_drum, drum},
    {moonlight, bask},
    {rest, take_rest},
    {shore_up,
     [](const Hit& hit) { heal(hit.user, modified(hit.user.max_hp(), hit.user.under(Weather::sand) ? 2732 : x0_5)); }},
    {haze, [](const Hit& hit) { hit.user.now.stages = hit.target.now.stages = {}; }},
    {leech_seed, [](const Hit& hit) { hit.target.now.volatiles.set(Volatile::seeded); }},

    {brick_break, break_screens},
    {raging_bull, break_screens},
    {clear_smog, [](const Hit& hit) { hit.target.now.stages = {}; }},
    {fling, throw_item},
    {bug_bite, eat_targets_berry},
    {incinerate, burn_item},
    {thief, [](const Hit& hit) { steal_item(hit.user, hit.target); }},
    {relic_song,
     [](const Hit& hit) {
       if (!hit.user.has(Ability::sheer_force)) take_form(hit.user, !hit.user.has(Mark::other_form));
     }},
    {natural_gift, spend_item},
    {ice_spinner, clear_terrain},
    {steel_roller, clear_terrain},
    {knock_off,
     [](const Hit& hit) {
       if (can_knock_off(hit) && !hit.target.has(Ability::sticky_hold)) remove_item(hit.target);
     }},
    {smack_down, bring_down},
    {thousand_arrows, bring_down},
    {smelling_salts, rouse<Status::paralysis>},
    {wake_up_slap, rouse<Status::sleep>},
})};

void apply_own_secondary(const Hit& hit, odds::Dice& dice) {
  const auto one_of = [&](std::array<Status, 3> statuses) { give_status_by_foe(hit.target, statuses[dice.pick(3)]); };
  if (hit.is(tri_attack)) one_of({Status::burn, Status::paralysis, Status::freeze});
  if (hit.is(dire_claw)) one_of({Status::poison, Status::paralysis, Status::sleep});
  if (hit.is(psychic_noise)) trouble(hit.target, Count::heal_block, 2);
  if (hit.is(throat_chop) && hit.user.battle.is_duel()) hit.target.now.marks.start(Count::throat_chop, 2);
  if (hit.is(syrup_bomb)) hit.target.now.marks.start(Count::syrup, 4);
  if (hit.is(sparkling_aria)) rouse<Status::burn>(hit);
  if (hit.is(alluring_voice) && hit.target.has(Mark::was_raised)) confuse(hit.target);
  if (hit.is(burning_jealousy) && hit.target.has(Mark::was_raised)) give_status_by_foe(hit.target, Status::burn);
  if (hit.is(salt_cure)) hit.target.now.volatiles.set(Volatile::salt_cured);
}

/// Returns whether a terrain has replaced Secret Power's usual effect.
bool draws_on_terrain(const Hit& hit) {
  const Terrain terrain = hit.user.state.terrain;
  if (!hit.is(secret_power) || is_any(terrain, Terrain::none, Terrain::electric)) return false;
  if (terrain == Terrain::grassy) {
    give_status_by_foe(hit.target, Status::sleep);
  } else {
    change_stage_by_foe(hit.target, terrain == Terrain::misty ? Stat::spa : Stat::spe, -1);
  }
  return true;
}

}  // namespace

void apply_secondaries(const Hit& hit, odds::Dice& dice) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  if (user.has(Ability::sheer_force) && hit.has_secondary()) return;
  if (hit.is(chatter) && user.generation() <= 5 && !user.is(Form::chatot)) return;
  const double luck = user.has(Ability::serene_grace) ? 0.02 : 0.01;
  const bool is_shielded = !target.stands() || target.has(Mark::decoy_struck) || target.has(Ability::shield_dust) ||
                           target.holds(Item::covert_cloak);
  bool can_flinch = false;
  for (const Effect& effect : hit.move.effects) {
    can_flinch = can_flinch || effect.flinches;
    const double percent = user.is_early() ? 100 * early::rules_of(user).secondary_chance(hit, effect) : effect.chance;
    if (!effect.is_secondary || (is_shielded && !effect.on_user) || !dice.chance(percent * luck)) continue;
    if (!draws_on_terrain(hit)) apply(hit, effect);
    apply_own_secondary(hit, dice);
  }
  if ((user.holds(Item::kings_rock) || user.has(Ability::stench)) && !can_flinch && !is_shielded &&
      dice.chance(10 * luck))
    flinch(target);
}

void apply_primaries(const Hit& hit, odds::Dice& dice) {
  const auto& [user, move] = std::tie(hit.user, hit.move);
  for (const Effect& effect : move.effects) {
    if (!effect.is_secondary && dice.chance(effect.chance / 100.0)) apply(hit, effect);
  }
  heal(user, move.healing.of(user.max_hp()));
  if (move.weather != Weather::none) set_weather(user, move.weather, false);
  if (move.terrain != Terrain::none) set_terrain(user, move.terrain);
  if (hit.target.has(Mark::decoy_struck) &&
      !hit.is(brick_break, raging_bull, fling, natural_gift, ice_spinner, steel_roller, relic_song))
    return;
  if (hit.has(Flag::binds) && hit.target.now.bound_turns == 0) hit.target.now.bound_turns = 1;
  move_rules.each(move.rule, [&](const Row& row) { row.act(hit); });
}

}  // namespace tuxcalc::pokemon
