#include "pokemon/duel/tactics.hpp"

#include "pokemon/fixed_point.hpp"
#include "pokemon/turn/changes.hpp"
#include "pokemon/turn/reactions.hpp"
#include "support/keyed_rows.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum MoveRule;

template <Mark Given>
void mark_user(const Hit& hit) {
  hit.user.mark(Given);
}

template <Mark Given>
void mark_target(const Hit& hit) {
  hit.target.mark(Given);
}

template <Count Started, int Turns>
void time_user(const Hit& hit) {
  hit.user.now.marks.start(Started, Turns);
}

template <Stat... Raised>
void raise(const Battler& self, int by = 1) {
  (change_stage(self, Raised, by), ...);
}

// What limits the foe's choice. A turn on which it has already moved does not count.

int turns_for(const Battler& target, int turns) { return turns + int{target.has(Volatile::has_moved)}; }

void provoke(const Hit& hit) {
  if (hit.target.has(Ability::oblivious) && hit.user.generation() >= 6) return;
  trouble(hit.target, Count::taunt, turns_for(hit.target, 3));
}

void call_encore(const Hit& hit) {
  Fighter& foe = hit.target.now;
  if (foe.last_move >= struggling || !trouble(hit.target, Count::encore, turns_for(hit.target, 3))) return;
  if (!hit.target.has(Volatile::has_moved)) foe.move = foe.last_move;
}

void disable_last(const Hit& hit) {
  Fighter& foe = hit.target.now;
  if (foe.last_move < struggling && trouble(hit.target, Count::disable, turns_for(hit.target, 4)))
    foe.disabled_move = foe.last_move;
}

template <int Lost>
void sap_pp(const Hit& hit) {
  Fighter& foe = hit.target.now;
  if (foe.last_move < struggling)
    foe.pp_used[foe.last_move] = static_cast<std::uint8_t>(std::min(99, foe.pp_used[foe.last_move] + Lost));
}

void make_drowsy(const Hit& hit) {
  if (can_get_status(hit.target, Status::sleep) && !hit.target.has(Count::safeguard))
    hit.target.now.marks.start(Count::yawn, 2);
}

void sing_of_doom(const Hit& hit) {
  hit.user.now.marks.start(Count::perish, 4);
  if (!hit.target.has(Ability::soundproof, Ability::good_as_gold)) hit.target.now.marks.start(Count::perish, 4);
}

// What costs or gives HP.

bool pay(const Battler& user, int cost) {
  if (user.has_at_most(cost) || user.max_hp() == 1) return false;
  lose_hp(user, cost);
  return true;
}

void make_decoy(const Hit& hit) {
  const Battler& user = hit.user;
  if (user.now.marks.substitute_hp > 0 || !pay(user, user.max_hp() / 4)) return;
  user.now.marks.substitute_hp = static_cast<std::int16_t>(user.max_hp() / 4);
  user.now.bound_turns = 0;
}

void lay_curse(const Hit& hit) {
  const Battler& user = hit.user;
  if (!user.is(Type::ghost)) {
    raise<Stat::spe>(user, -1);
    return raise<Stat::atk, Stat::def>(user);
  }
  if (hit.target.has(Mark::cursed)) return;
  hit.target.mark(Mark::cursed);
  lose_hp(user, user.max_hp() / 2);
}

void split_pain(const Hit& hit) {
  const int own = hit.user.hp();
  const int mean = std::max(1, (own + hit.target.hp()) / 2);
  for (const Battler* each : {&hit.user, &hit.target}) each->set_hp(std::min(mean, each->max_hp()));
}

void sap_strength(const Hit& hit) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  if (target.now.stages[Stat::atk] == -max_stage) return;
  const int gained = modified(target.stat(Stat::atk), user.holds(Item::big_root) ? x1_3_low : x1);
  change_stage_by_foe(target, Stat::atk, -1);
  target.has(Ability::liquid_ooze) ? take_indirect_damage(user, gained) : heal(user, gained);
}

void heal_target(const Hit& hit) {
  const int full = hit.target.max_hp();
  if (hit.is(heal_pulse) && hit.user.has(Ability::mega_launcher)) return heal(hit.target, modified(full, x0_75));
  const bool is_lush = hit.is(floral_healing) && hit.user.state.terrain == Terrain::grassy;
  heal(hit.target, is_lush ? modified(full, 2732) : (full + 1) / 2);
}

void land(const Hit& hit) {
  const Battler& user = hit.user;
  if (user.tera() != Type::none || !user.is(Type::flying)) return;
  const Type other = user.now.types[0] == Type::flying ? user.now.types[1] : user.now.types[0];
  user.now.types = {other == Type::none ? Type::normal : other};
  user.mark(Mark::roosting);
}

void store(const Hit& hit) {
  const int stored = hit.user.now.marks[Count::stockpile];
  if (stored == 3) return;
  hit.user.now.marks.set(Count::stockpile, stored + 1);
  raise<Stat::def, Stat::spd>(hit.user);
}

void release(const Hit& hit) {
  const int stored = hit.user.now.marks[Count::stockpile];
  if (stored > 0 && hit.is(swallow)) heal(hit.user, modified(hit.user.max_hp(), x1 >> (3 - stored)));
  hit.user.now.marks.set(Count::stockpile, 0);
  raise<Stat::def, Stat::spd>(hit.user, -stored);
}

// Statuses.

void pass_status(const Hit& hit) {
  if (hit.user.has(Status::none) || !can_get_status(hit.target, hit.user.now.status)) return;
  give_status_by_foe(hit.target, hit.user.now.status);
  cure(hit.user);
}

void purify_target(const Hit& hit) {
  if (hit.target.has(Status::none)) return;
  cure(hit.target);
  heal(hit.user, (hit.user.max_hp() + 1) / 2);
}

void spin_free(const Hit& hit) {
  if (is_sheer(hit)) return;
  hit.user.now.bound_turns = 0;
  hit.user.now.volatiles.set(Volatile::seeded, false);
}

// Items.

void swap_items(const Hit& hit) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  if (target.has(Ability::sticky_hold) || user.monster.species.keeps_item || target.monster.species.keeps_item) return;
  const std::array holds{user.has(Volatile::holds_item), target.has(Volatile::holds_item)};
  const std::array is_foreign{user.has(Mark::foreign_item), target.has(Mark::foreign_item)};
  for (const Battler* each : {&user, &target}) {
    remove_item(*each);
    each->now.locked_moves = 0;
  }
  if (holds[1]) receive_item(user, !is_foreign[1]);
  if (holds[0]) receive_item(target, !is_foreign[0]);
}

bool eat_now(const Battler& self) {
  if (!self.holds_berry()) return false;
  taste(self, self.item());
  eat_berry(self);
  return true;
}

void recover_item(const Hit& hit) {
  const Battler& user = hit.user;
  if (user.has(Mark::item_spent) && !user.has(Volatile::holds_item)) receive_item(user, user.has(Mark::foreign_item));
}

void melt_item(const Hit& hit) {
  if (!hit.target.has(Ability::sticky_hold) && !hit.target.monster.species.keeps_item) remove_item(hit.target);
}

// Abilities, types and stages.

bool can_change_ability(const Battler& self) {
  return !is_permanent(self.now.ability) && !self.holds(Item::ability_shield);
}

void gain_ability(const Battler& self, Ability ability) {
  if (!can_change_ability(self) || is_permanent(ability) || self.now.ability == ability) return;
  self.now.ability = ability;
  self.now.boosted_stat = Stat::hp;
  self.now.volatiles.set(Volatile::ability_on, false);
  if (self.has(Ability::insomnia) && self.has(Status::sleep)) cure(self);
  NoLuck dice;
  for (const Trigger moment : {Trigger::enters, Trigger::sees_foe})
    react_with_ability(moment, {self, self.foe(), dice});
}

template <Ability Given>
void replace_ability(const Hit& hit) {
  if (Given == Ability::none || !hit.target.has(Ability::truant)) gain_ability(hit.target, Given);
}

void swap_abilities(const Hit& hit) {
  if (!can_change_ability(hit.user) || !can_change_ability(hit.target)) return;
  const Ability own = hit.user.now.ability;
  gain_ability(hit.user, hit.target.now.ability);
  gain_ability(hit.target, own);
}

void become(const Battler& self, Types types) {
  if (self.tera() == Type::none) self.now.types = types;
}

void burn_out(const Hit& hit) {
  Types types = hit.user.now.types;
  std::ranges::replace(types, hit.move.type, Type::none);
  become(hit.user, types[0] == Type::none ? Types{types[1]} : types);
}

template <Stat... Swapped>
void swap_stages(const Hit& hit) {
  (std::swap(hit.user.now.stages[Swapped], hit.target.now.stages[Swapped]), ...);
}

void copy_stages(const Hit& hit) {
  hit.user.now.stages = hit.target.now.stages;
  if (hit.user.generation() >= 6) hit.user.now.volatiles.set(Volatile::focused, hit.target.has(Volatile::focused));
}

void invert_stages(const Hit& hit) {
  for (std::int8_t& stage : hit.target.now.stages.values) stage = static_cast<std::int8_t>(-stage);
}

void drench(const Hit& hit) {
  if (!hit.target.is_poisoned()) return;
  for (const Stat stat : {Stat::atk, Stat::spa, Stat::spe}) change_stage_by_foe(hit.target, stat, -1);
}

void clear_fog(const Hit& hit) {
  Fighter& foe = hit.target.now;
  if (foe.marks.substitute_hp == 0) change_stage_by_foe(hit.target, Stat::evasion, -1);
  foe.reflect = foe.light_screen = foe.aurora_veil = 0;
  for (const Count count : {Count::safeguard, Count::mist}) foe.marks.set(count, 0);
  if (hit.user.generation() >= 8) set_terrain(hit.user, Terrain::none);
}

void change_courts(const Hit& hit) {
  for (const auto turns : {&Fighter::reflect, &Fighter::light_screen, &Fighter::aurora_veil, &Fighter::tailwind})
    std::swap(hit.user.now.*turns, hit.target.now.*turns);
  for (const Count count : {Count::safeguard, Count::mist}) {
    const int own = hit.user.now.marks[count];
    hit.user.now.marks.set(count, hit.target.now.marks[count]);
    hit.target.now.marks.set(count, own);
  }
}

void tidy(const Hit& hit) {
  hit.user.now.marks.substitute_hp = hit.target.now.marks.substitute_hp = 0;
  raise<Stat::atk, Stat::spe>(hit.user);
}

struct Row {
  MoveRule key;
  void (*act)(const Hit&);
};

constexpr KeyedRows tactics{std::to_array<Row>({
    {taunt, provoke},
    {encore, call_encore},
    {disable, disable_last},
    {spite, sap_pp<4>},
    {eerie_spell, sap_pp<3>},
    {yawn, make_drowsy},
    {perish_song, sing_of_doom},
    {heal_block, [](const Hit& hit) { trouble(hit.target, Count::heal_block, 5); }},
    {torment,
     [](const Hit& hit) {
       if (!keeps_calm(hit.target)) hit.target.mark(Mark::tormented);
     }},
    {attract, [](const Hit& hit) { infatuate(hit.target); }},
    {nightmare, [](const Hit& hit) { hit.target.mark(Mark::nightmare, hit.target.is_asleep()); }},
    {octolock, [](const Hit& hit) { hit.target.mark(Mark::octolocked, !hit.target.is(Type::ghost)); }},
    {tar_shot, mark_target<Mark::tarred>},
    {no_retreat, mark_user<Mark::cornered>},
    {aqua_ring, mark_user<Mark::ringed>},
    {endure, mark_user<Mark::enduring>},
    {glaive_rush, mark_user<Mark::exposed>},
    {imprison, mark_user<Mark::imprisoning>},
    {ingrain, mark_user<Mark::rooted>},
    {magic_coat, mark_user<Mark::coated>},
    {rage, mark_user<Mark::raging>},
    {lucky_chant, time_user<Count::lucky_chant, 5>},
    {minimize, mark_user<Mark::minimized>},
    {laser_focus, [](const Hit& hit) { hit.user.now.marks.set(Count::laser_focus, 2); }},
    {lock_on, time_user<Count::lock_on, 2>},
    {magnet_rise, time_user<Count::magnet_rise, 5>},
    {mist, time_user<Count::mist, 5>},
    {safeguard, time_user<Count::safeguard, 5>},
    {wish, time_user<Count::wish, 2>},

    {substitute, make_decoy},
    {curse, lay_curse},
    {pain_split, split_pain},
    {strength_sap, sap_strength},
    {heal_pulse, heal_target},
    {floral_healing, heal_target},
    {roost, land},
    {stockpile, store},
    {spit_up, release},
    {swallow, release},
    {memento, [](const Hit& hit) { lose_hp(hit.user, hit.user.max_hp()); }},
    {clangorous_soul, [](const Hit& hit) { lose_hp(hit.user, hit.user.max_hp() * 33 / 100); }},
    {fillet_away, [](const Hit& hit) { lose_hp(hit.user, hit.user.max_hp() / 2); }},

    {heal_bell, [](const Hit& hit) { cure(hit.user); }},
    {refresh, [](const Hit& hit) { cure(hit.user); }},
    {jungle_healing, [](const Hit& hit) { heal(hit.user, modified(hit.user.max_hp(), x0_25)); }},
    {jungle_healing, [](const Hit& hit) { cure(hit.user); }},
    {take_heart, [](const Hit& hit) { raise<Stat::spa, Stat::spd>(hit.user); }},
    {take_heart, [](const Hit& hit) { cure(hit.user); }},
    {psycho_shift, pass_status},
    {purify, purify_target},
    {rapid_spin, spin_free},

    {trick, swap_items},
    {recycle, recover_item},
    {corrosive_gas, melt_item},
    {stuff_cheeks,
     [](const Hit& hit) {
       if (eat_now(hit.user)) raise<Stat::def>(hit.user, 2);
     }},
    {teatime, [](const Hit& hit) { eat_now(hit.user); }},
    {teatime, [](const Hit& hit) { eat_now(hit.target); }},

    {entrainment, [](const Hit& hit) { gain_ability(hit.target, hit.user.now.ability); }},
    {role_play, [](const Hit& hit) { gain_ability(hit.user, hit.target.now.ability); }},
    {doodle, [](const Hit& hit) { gain_ability(hit.user, hit.target.now.ability); }},
    {core_enforcer,
     [](const Hit& hit) {
       if (hit.target.has(Volatile::has_moved)) gain_ability(hit.target, Ability::none);
     }},
    {skill_swap, swap_abilities},
    {gastro_acid, replace_ability<Ability::none>},
    {simple_beam, replace_ability<Ability::simple>},
    {worry_seed, replace_ability<Ability::insomnia>},
    {soak, [](const Hit& hit) { become(hit.target, {Type::water}); }},
    {magic_powder, [](const Hit& hit) { become(hit.target, {Type::psychic}); }},
    {reflect_type, [](const Hit& hit) { become(hit.user, hit.target.types()); }},
    {burn_up, burn_out},
    {guard_swap, swap_stages<Stat::def, Stat::spd>},
    {power_swap, swap_stages<Stat::atk, Stat::spa>},
    {heart_swap, [](const Hit& hit) { std::swap(hit.user.now.stages, hit.target.now.stages); }},
    {psych_up, copy_stages},
    {topsy_turvy, invert_stages},
    {venom_drench, drench},
    {court_change, change_courts},
    {defog, clear_fog},
    {tidy_up, tidy},
})};

}  // namespace

void apply_tactic(const Hit& hit, odds::Dice& dice) {
  if (hit.is(acupressure)) change_stage(hit.user, any_stat_short_of(hit.user, max_stage, staged_stats, dice), 2);
  tactics.each(hit.move.rule, [&](const Row& row) { row.act(hit); });
  apply_shift(hit);
}

}  // namespace tuxcalc::pokemon
