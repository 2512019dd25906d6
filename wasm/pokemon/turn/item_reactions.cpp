#include "pokemon/early/turn.hpp"
#include "pokemon/turn/changes.hpp"
#include "pokemon/turn/reactions.hpp"
#include "support/keyed_rows.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum Item;
using enum Trigger;
using Row = Reaction<Item>;

int ripeness(const Battler& self) { return self.has(Ability::ripen) ? 2 : 1; }

/// Gluttony makes a berry for a quarter of HP go at half.
bool is_hungry(const Battler& self, int one_in) {
  return self.stands() && self.is_at_most(self.has(Ability::gluttony) ? 2 : one_in) && self.can_eat_berries();
}

void eat_to_heal(const Battler& self, int one_in, int amount) {
  if (!is_hungry(self, one_in) || self.has(Count::heal_block)) return;
  heal(self, amount * ripeness(self));
  eat_berry(self);
}

int flavour_healing(const Battler& self) {
  return part_of_hp(self, self.generation() <= 6 ? 8 : self.generation() == 7 ? 2 : 3);
}

void eat_flavour_berry(const Event& event) {
  const Battler& self = event.self;
  eat_to_heal(self, self.generation() <= 6 ? 2 : 4, flavour_healing(self));
  if (self.holds(none) && self.is_lowered_by_nature(self.item().stat)) confuse(self);
}

void eat_to_raise(const Battler& self, Stat stat) {
  if (!self.stands() || !self.can_eat_berries()) return;
  change_stage(self, stat, ripeness(self));
  eat_berry(self);
}

void drink_juice(const Event& event) {
  if (!event.self.is_at_most(2) || event.self.has(Count::heal_block)) return;
  heal(event.self, 20);
  lose_item(event.self);
}

void eat_to_cure(const Event& event) {
  const Battler& self = event.self;
  const Status status = self.is_poisoned() ? Status::poison : self.now.status;
  const bool cures_status = status != Status::none && (self.holds(lum_berry) || self.item().cures == status);
  const bool clears_head = self.now.confused_turns > 0 && self.holds(lum_berry, persim_berry);
  if (!(cures_status || clears_head) || !self.can_eat_berries()) return;
  if (cures_status) cure(self);
  if (clears_head) self.now.confused_turns = 0;
  eat_berry(self);
}

void restore_stages(const Event& event) {
  for (std::int8_t& stage : event.self.now.stages.values) {
    if (stage >= 0) continue;
    stage = 0;
    lose_item(event.self);
  }
}

template <Type Wanted, Stat Raised>
void raise_if_hit_by(const Event& event) {
  if (!event.hit->is(Wanted)) return;
  change_stage(event.self, Raised, 1);
  lose_item(event.self);
}

void claim_policy(const Event& event) {
  if (event.hit->effectiveness <= 1) return;
  change_stage(event.self, Stat::atk, 2);
  change_stage(event.self, Stat::spa, 2);
  lose_item(event.self);
}

template <Category Wanted>
void hit_back(const Event& event) {
  if (event.hit->category != Wanted || !event.self.can_eat_berries() || event.foe.has(Ability::magic_guard)) return;
  hurt_attacker(event.foe, part_of_hp(event.foe, 8 / ripeness(event.self)));
  eat_berry(event.self);
}

void spray_throat(const Event& event) {
  if (!event.hit->has(Flag::sound)) return;
  change_stage(event.self, Stat::spa, 1);
  lose_item(event.self);
}

void pay_for_orb(const Event& event) {
  if (!is_sheer(*event.hit)) take_indirect_damage(event.self, part_of_hp(event.self, 10));
}

void ring_bell(const Event& event) {
  const int dealt = event.self.state.damage_dealt;
  if (dealt > 0 && !is_sheer(*event.hit)) heal(event.self, std::max(1, dealt / 8));
}

void ooze(const Event& event) {
  const Battler& self = event.self;
  self.is(Type::poison) ? heal(self, part_of_hp(self, 16)) : take_indirect_damage(self, part_of_hp(self, 8));
}

void eat_enigma(const Event& event) {
  if (event.hit->effectiveness <= 1 || !event.self.can_eat_berries() || event.self.has(Count::heal_block)) return;
  heal(event.self, part_of_hp(event.self, 4) * ripeness(event.self));
  eat_berry(event.self);
}

void eat_lansat(const Event& event) {
  if (!is_hungry(event.self, 4)) return;
  event.self.now.volatiles.set(Volatile::focused);
  eat_berry(event.self);
}

void eat_starf(const Event& event) {
  if (!event.self.battle.is_duel() || !is_hungry(event.self, 4)) return;
  change_stage(event.self, any_stat_short_of(event.self, max_stage, stats_after_hp, event.dice),
               2 * ripeness(event.self));
  eat_berry(event.self);
}

void eat_micle(const Event& event) {
  if (!event.self.battle.is_duel() || !is_hungry(event.self, 4)) return;
  event.self.now.marks.set(Count::micle, 2);
  eat_berry(event.self);
}

void call_room_service(const Event& event) {
  if (event.self.state.trick_room == 0 || !event.self.battle.is_duel()) return;
  change_stage(event.self, Stat::spe, -1);
  lose_item(event.self);
}

void spend_mirror_herb(const Event& event) {
  if (event.self.has(Mark::item_spent)) lose_item(event.self);
}

constexpr KeyedRows reactions{std::to_array<Row>({
    {air_balloon, is_struck, [](const Event& event) { lose_item(event.self); }},
    {absorb_bulb, is_struck, raise_if_hit_by<Type::water, Stat::spa>},
    {cell_battery, is_struck, raise_if_hit_by<Type::electric, Stat::atk>},
    {luminous_moss, is_struck, raise_if_hit_by<Type::water, Stat::spd>},
    {snowball, is_struck, raise_if_hit_by<Type::ice, Stat::atk>},
    {weakness_policy, is_struck, claim_policy},
    {jaboca_berry, is_struck, hit_back<Category::physical>},
    {rowap_berry, is_struck, hit_back<Category::special>},
    {rocky_helmet, is_touched, [](const Event& event) { hurt_attacker(event.foe, part_of_hp(event.foe, 6)); }},
    {sticky_barb, is_touched, [](const Event& event) { steal_item(event.foe, event.self); }},

    {berry_juice, hp_changes, drink_juice},
    {oran_berry, hp_changes, [](const Event& event) { eat_to_heal(event.self, 2, 10); }},
    {sitrus_berry, hp_changes, [](const Event& event) { eat_to_heal(event.self, 2, part_of_hp(event.self, 4)); }},
    {flavour_berry, hp_changes, eat_flavour_berry},
    {stat_berry, hp_changes,
     [](const Event& event) {
       if (is_hungry(event.self, 4)) eat_to_raise(event.self, event.self.item().stat);
     }},

    {lansat_berry, hp_changes, eat_lansat},
    {starf_berry, hp_changes, eat_starf},
    {enigma_berry, is_struck, eat_enigma},

    {mirror_herb, is_afflicted, spend_mirror_herb},
    {room_service, is_afflicted, call_room_service},
    {lum_berry, is_afflicted, eat_to_cure},
    {persim_berry, is_afflicted, eat_to_cure},
    {status_berry, is_afflicted, eat_to_cure},
    {white_herb, is_afflicted, restore_stages},

    {gem, has_attacked,
     [](const Event& event) {
       if (event.hit->is(event.self.item().types[0])) lose_item(event.self);
     }},
    {life_orb, has_attacked, pay_for_orb},
    {throat_spray, has_used_move, spray_throat},
    {shell_bell, has_attacked, ring_bell},
    {kee_berry, was_attacked,
     [](const Event& event) {
       if (event.hit->is_physical() && !is_sheer(*event.hit)) eat_to_raise(event.self, Stat::def);
     }},
    {maranga_berry, was_attacked,
     [](const Event& event) {
       if (!event.hit->is_physical() && !is_sheer(*event.hit)) eat_to_raise(event.self, Stat::spd);
     }},

    {black_sludge, recovers, ooze},
    {leftovers, recovers, [](const Event& event) { heal(event.self, part_of_hp(event.self, 16)); }},
    {micle_berry, turn_ends, eat_micle},
    {flame_orb, turn_ends, [](const Event& event) { give_status(event.self, Status::burn); }},
    {toxic_orb, turn_ends, [](const Event& event) { give_status(event.self, Status::bad_poison); }},
    {sticky_barb, turn_ends, [](const Event& event) { take_indirect_damage(event.self, part_of_hp(event.self, 8)); }},
})};

}  // namespace

void taste(const Battler& self, const HeldItem& berry) {
  const int times = ripeness(self);
  const Status status = self.is_poisoned() ? Status::poison : self.now.status;
  if (berry.kind == lum_berry || (berry.kind == status_berry && berry.cures == status)) cure(self);
  if (is_any(berry.kind, lum_berry, persim_berry)) self.now.confused_turns = 0;
  switch (berry.kind) {
    case oran_berry: heal(self, 10 * times); break;
    case sitrus_berry: heal(self, part_of_hp(self, 4) * times); break;
    case flavour_berry: heal(self, flavour_healing(self) * times); break;
    case stat_berry: change_stage(self, berry.stat, times); break;
    case kee_berry: change_stage(self, Stat::def, times); break;
    case maranga_berry: change_stage(self, Stat::spd, times); break;
    case micle_berry: self.now.marks.set(Count::micle, 2); break;
    case lansat_berry: self.now.volatiles.set(Volatile::focused); break;
    default: break;
  }
  if (berry.kind == flavour_berry && self.is_lowered_by_nature(berry.stat)) confuse(self);
}

void react_with_item(Trigger trigger, const Event& event) {
  if (event.self.is_early() && early::reacts_with_item(trigger, event)) return;
  reactions.each(event.self.now.item, [&](const Row& row) {
    if (row.trigger == trigger) row.act(event);
  });
}

EnumSet<Trigger> moments_of(Item item) {
  EnumSet<Trigger> moments;
  reactions.each(item, [&](const Row& row) { moments.set(row.trigger); });
  return moments;
}

}  // namespace tuxcalc::pokemon
