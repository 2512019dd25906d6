#include "pokemon/turn/changes.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum Ability;

bool is_held_fixed(const Battler& self) { return !self.battle.is_duel() && self.side == 0; }

/// Returns how far the stage really moved.
int shift(const Battler& self, Stat stat, int by) {
  if (stat == Stat::hp) return 0;
  const int before = self.now.stages[stat];
  self.now.stages[stat] = static_cast<std::int8_t>(std::clamp(before + by, -max_stage, max_stage));
  const int moved = self.now.stages[stat] - before;
  if (moved != 0 && self.battle.remembers.has(Memory::stage_changes))
    self.mark(moved > 0 ? Mark::was_raised : Mark::was_lowered);
  if (moved > 0 && self.foe().has(opportunist) && !self.has(opportunist)) shift(self.foe(), stat, moved);
  if (moved > 0 && self.battle.is_duel() && self.foe().holds(Item::mirror_herb)) {
    // It copies every rise of the moment, and is used up with the other items that answer a change.
    std::int8_t& copy = self.foe().now.stages[stat];
    copy = static_cast<std::int8_t>(std::min(copy + moved, max_stage));
    self.foe().mark(Mark::item_spent);
  }
  return moved;
}

int as_felt(const Battler& self, int by) {
  return self.has(contrary) ? -by : self.has(simple) && !self.is_early() ? 2 * by : by;
}

bool guards(const Battler& self, Stat stat) {
  if (self.has(clear_body, white_smoke, full_metal_body) || self.holds(Item::clear_amulet)) return true;
  if (self.has(flower_veil) && self.is(Type::grass)) return true;
  if (self.has(Count::mist) && !self.foe().has(infiltrator)) return true;
  if (stat == Stat::accuracy && self.has(illuminate)) return self.generation() >= 9;
  return (stat == Stat::atk && self.has(hyper_cutter)) || (stat == Stat::def && self.has(big_pecks)) ||
         (stat == Stat::accuracy && self.has(keen_eye, minds_eye));
}

Stat best_stat(const Battler& self) {
  return *std::ranges::max_element(stats_after_hp, {}, [&](Stat stat) { return self.stat(stat); });
}

void follow_paradox(const Battler& self) {
  const std::optional<Stat> asked = self.monster.boosted_stat;
  if (!asked && !self.battle.is_duel()) return;
  const bool is_fed = self.has(protosynthesis) ? self.is_in_sun() : self.state.terrain == Terrain::electric;
  const bool is_named = asked.value_or(Stat::hp) != Stat::hp;
  if (is_named) self.now.volatiles.set(Volatile::ability_on);
  if (self.holds(Item::booster_energy) && (!is_fed || !self.battle.is_duel())) {
    lose_item(self);
    self.now.volatiles.set(Volatile::ability_on);
  }
  if (!is_fed && !self.has(Volatile::ability_on)) {
    self.now.boosted_stat = Stat::hp;
  } else if (self.now.boosted_stat == Stat::hp) {
    self.now.boosted_stat = is_named ? *asked : best_stat(self);
  }
}

}  // namespace

void lose_hp(const Battler& self, int amount) {
  if (is_held_fixed(self) || !self.stands()) return;
  if (self.has_at_most(amount)) {
    self.set_hp(0);
  } else {
    self.now.hp = static_cast<std::int16_t>(self.now.hp - amount);
  }
  if (!self.stands() && self.foe().stands()) self.state.first_to_fall = self.side;
}

void heal(const Battler& self, int amount) {
  if (is_held_fixed(self) || self.has(Count::heal_block) || !self.stands()) return;
  if (!self.has_at_most(self.max_hp() - amount)) return self.set_hp(self.max_hp());
  self.now.hp = static_cast<std::int16_t>(self.now.hp + amount);
}

void note_half_hp(const Battler& self) {
  self.now.volatiles.set(Volatile::above_half, self.has(berserk, anger_shell) && !self.is_at_most(2));
}

int part_of_hp(const Battler& self, int one_in) { return std::max(1, self.usual_max_hp() / one_in); }

void take_indirect_damage(const Battler& self, int amount) {
  if (!self.has(magic_guard)) lose_hp(self, amount);
}

void hurt_attacker(const Battler& self, int amount) {
  take_indirect_damage(self, amount);
  if (!self.stands() && self.generation() <= 6) self.state.first_to_fall = self.side;
}

void change_stage(const Battler& self, Stat stat, int by) { shift(self, stat, as_felt(self, by)); }

void change_stage_by_foe(const Battler& self, Stat stat, int by) {
  const int felt = as_felt(self, by);
  if (felt < 0 && guards(self, stat)) return;
  const bool is_reflected = felt < 0 && self.has(mirror_armor);
  const Battler changed = is_reflected ? self.foe() : self;
  if (is_reflected && guards(changed, stat)) return;
  if (shift(changed, stat, as_felt(changed, by)) >= 0) return;
  if (changed.has(defiant)) shift(changed, Stat::atk, 2);
  if (changed.has(competitive)) shift(changed, Stat::spa, 2);
}

bool can_get_status(const Battler& self, Status status, bool is_corroded) {
  if (!self.stands() || !self.has(Status::none) || self.on(Terrain::misty) || self.has(comatose, purifying_salt))
    return false;
  if (self.has(shields_down) && self.is(Form::meteor_minior)) return false;
  if (self.has(leaf_guard) && self.is_in_sun()) return false;
  switch (status) {
    case Status::burn: return !self.is(Type::fire) && !self.has(water_veil, water_bubble, thermal_exchange);
    case Status::paralysis: return (!self.is(Type::electric) || self.generation() < 6) && !self.has(limber);
    case Status::sleep:
      return !self.has(Volatile::in_uproar) && !self.foe().has(Volatile::in_uproar) && !self.on(Terrain::electric) &&
             !self.has(insomnia, vital_spirit, sweet_veil);
    case Status::freeze: return !self.is(Type::ice) && !self.is_in_sun() && !self.has(magma_armor);
    default: return (is_corroded || !self.is(Type::poison, Type::steel)) && !self.has(immunity, pastel_veil);
  }
}

void give_status(const Battler& self, Status status) {
  if (can_get_status(self, status, self.has(corrosion))) self.now.status = status;
}

void give_status_by_foe(const Battler& self, Status status) {
  if (!can_get_status(self, status, self.foe().has(corrosion))) return;
  if (self.has(Count::safeguard) && !self.foe().has(infiltrator)) return;
  if (self.has(flower_veil) && self.is(Type::grass)) return;
  self.now.status = status;
  if (self.is_poisoned() && self.foe().has(poison_puppeteer)) confuse(self);
  if (self.has(synchronize) && !is_any(status, Status::sleep, Status::freeze) && can_get_status(self.foe(), status))
    self.foe().now.status = status;
}

void cure(const Battler& self) {
  self.now.status = Status::none;
  self.now.status_turns = 0;
  self.now.volatiles.set(Volatile::resting, false);
  self.mark(Mark::nightmare, false);
}

void confuse(const Battler& self) {
  const bool is_misted = self.on(Terrain::misty) && self.generation() >= 7;
  if (self.now.confused_turns == 0 && !self.has(own_tempo) && !is_misted) self.now.confused_turns = 1;
}

void lose_item(const Battler& self) {
  if (self.battle.is_duel() && self.has(Volatile::holds_item) && self.foe().has(pickup) &&
      !self.holds(Item::air_balloon))
    self.now.volatiles.set(Volatile::dropped_item);
  if (self.has(Volatile::holds_item))
    self.mark(Mark::item_spent, self.battle.remembers.has(Memory::spent_item) || self.has(harvest));
  remove_item(self);
}

void receive_item(const Battler& self, bool is_foreign) {
  self.mark(Mark::foreign_item, is_foreign);
  self.mark(Mark::item_spent, false);
  self.now.volatiles.set(Volatile::holds_item);
  self.now.item = self.can_use_item() ? self.item().kind : Item::none;
  if (self.has(unburden)) self.now.volatiles.set(Volatile::ability_on, false);
}

void steal_item(const Battler& taker, const Battler& owner) {
  if (taker.has(Volatile::holds_item) || !owner.has(Volatile::holds_item)) return;
  if (owner.has(sticky_hold) || owner.monster.species.keeps_item) return;
  remove_item(owner);
  receive_item(taker, !owner.has(Mark::foreign_item));
}

void take_form(const Battler& self, bool is_other) {
  if (!self.monster.other_form || self.has_tera_form() || self.has(Mark::other_form) == is_other) return;
  if (self.has(Volatile::transformed)) return;
  self.mark(Mark::other_form, is_other);
  self.state.stat_lines[self.side] = 0;
  self.now.marks.set(Count::lightened, 0);
  self.now.types = self.species().types;
}

void be_in_form(const Battler& self, Form form, bool is_wanted) {
  const Monster& monster = self.monster;
  const bool starts_in_it = monster.species.form == form;
  if (starts_in_it || (monster.other_form && monster.other_form->form == form))
    take_form(self, starts_in_it != is_wanted);
}

bool keeps_calm(const Battler& self) {
  if (self.has(aroma_veil)) return true;
  if (!self.holds(Item::mental_herb)) return false;
  lose_item(self);
  return true;
}

bool trouble(const Battler& self, Count count, int turns) {
  if (self.has(count) || keeps_calm(self)) return false;
  self.now.marks.set(count, turns);
  return true;
}

// NOLINTNEXTLINE(misc-no-recursion): each side falls in love only once
void infatuate(const Battler& self) {
  const Gender other = self.foe().gender();
  const bool is_drawn = self.gender() != other && self.gender() != Gender::none && other != Gender::none;
  if (!is_drawn || self.has(oblivious) || self.has(Mark::infatuated) || keeps_calm(self)) return;
  self.mark(Mark::infatuated);
  if (self.holds(Item::destiny_knot)) infatuate(self.foe());
}

void remove_item(const Battler& self) {
  self.now.item = Item::none;
  if (self.now.volatiles.take(Volatile::holds_item) && self.has(unburden)) self.now.volatiles.set(Volatile::ability_on);
}

void eat_berry(const Battler& self) {
  lose_item(self);
  self.mark(Mark::ate_berry, self.battle.remembers.has(Memory::spent_item));
  if (self.has(cheek_pouch)) heal(self, part_of_hp(self, 3));
}

void set_weather(const Battler& self, Weather weather, bool is_by_ability) {
  const auto is_primal = [](Weather each) { return each >= Weather::harsh_sunshine; };
  State& state = self.state;
  if (state.weather == weather || (is_primal(state.weather) && !is_primal(weather))) return;
  const bool lasts = is_primal(weather) || (is_by_ability && self.generation() <= 5);
  state.weather = weather;
  state.weather_turns = lasts ? lasting : self.holds(Item::weather_rock) && self.item().weather == weather ? 8 : 5;
  for (const Battler& each : {self, self.foe()}) {
    if (!each.has(ice_face) || !each.is_in_snow() || !each.now.volatiles.take(Volatile::shield_broken)) continue;
    take_form(each, false);
  }
  follow_field(self);
  follow_field(self.foe());
}

void set_terrain(const Battler& self, Terrain terrain) {
  if (self.state.terrain == terrain) return;
  self.state.terrain = terrain;
  self.state.terrain_turns = terrain == Terrain::none ? 0 : self.holds(Item::terrain_extender) ? 8 : 5;
  follow_field(self);
  follow_field(self.foe());
}

void follow_field(const Battler& self) {
  if (self.holds(Item::terrain_seed) && self.item().terrain == self.state.terrain) {
    change_stage(self, self.item().stat, 1);
    lose_item(self);
  }
  if (self.has(forecast) && self.is(Form::castform)) {
    self.now.types = {self.is_in_sun()    ? Type::fire
                      : self.is_in_rain() ? Type::water
                      : self.is_in_snow() ? Type::ice
                                          : Type::normal};
  }
  if (self.has(mimicry) && self.battle.is_duel()) {
    constexpr std::array types{Type::none, Type::electric, Type::grass, Type::fairy, Type::psychic};
    const Type type = types[std::to_underlying(self.state.terrain)];
    self.now.types = type == Type::none ? self.species().types : Types{type};
  }
  if (self.has(protosynthesis, quark_drive)) follow_paradox(self);
}

}  // namespace tuxcalc::pokemon
