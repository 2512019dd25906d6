#include "pokemon/turn/changes.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum Ability;

bool is_held_fixed(const Battler& self) { return !self.battle.is_duel && self.side == 0; }

/// Returns how far the stage really moved.
int shift(const Battler& self, Stat stat, int by) {
  const int before = self.now.stages[stat];
  self.now.stages[stat] = static_cast<std::int8_t>(std::clamp(before + by, -max_stage, max_stage));
  return self.now.stages[stat] - before;
}

int as_felt(const Battler& self, int by) {
  return self.has(contrary) ? -by : self.has(simple) && !self.is_early() ? 2 * by : by;
}

bool guards(const Battler& self, Stat stat) {
  if (self.has(clear_body, white_smoke, full_metal_body) || self.holds(Item::clear_amulet)) return true;
  return (stat == Stat::atk && self.has(hyper_cutter)) || (stat == Stat::def && self.has(big_pecks)) ||
         (stat == Stat::accuracy && self.has(keen_eye, minds_eye));
}

Stat best_stat(const Battler& self) {
  return *std::ranges::max_element(stats_after_hp, {}, [&](Stat stat) { return self.stat(stat); });
}

void follow_paradox(const Battler& self) {
  const std::optional<Stat> asked = self.monster.boosted_stat;
  if (!asked && !self.battle.is_duel) return;
  const bool is_fed = self.has(protosynthesis) ? self.is_in_sun() : self.state.terrain == Terrain::electric;
  const bool is_named = asked.value_or(Stat::hp) != Stat::hp;
  if (is_named) self.now.volatiles.set(Volatile::ability_on);
  if (self.holds(Item::booster_energy) && (!is_fed || !self.battle.is_duel)) {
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
  if (is_held_fixed(self) || !self.stands()) return;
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
  if (self.has(leaf_guard) && self.is_in_sun()) return false;
  switch (status) {
    case Status::burn: return !self.is(Type::fire) && !self.has(water_veil, water_bubble, thermal_exchange);
    case Status::paralysis: return (!self.is(Type::electric) || self.generation() < 6) && !self.has(limber);
    case Status::sleep: return !self.on(Terrain::electric) && !self.has(insomnia, vital_spirit, sweet_veil);
    case Status::freeze: return !self.is(Type::ice) && !self.is_in_sun() && !self.has(magma_armor);
    default: return (is_corroded || !self.is(Type::poison, Type::steel)) && !self.has(immunity, pastel_veil);
  }
}

void give_status(const Battler& self, Status status) {
  if (can_get_status(self, status, self.has(corrosion))) self.now.status = status;
}

void give_status_by_foe(const Battler& self, Status status) {
  if (!can_get_status(self, status, self.foe().has(corrosion))) return;
  self.now.status = status;
  if (self.has(synchronize) && !is_any(status, Status::sleep, Status::freeze) && can_get_status(self.foe(), status))
    self.foe().now.status = status;
}

void cure(const Battler& self) {
  self.now.status = Status::none;
  self.now.status_turns = 0;
  self.now.volatiles.set(Volatile::resting, false);
}

void confuse(const Battler& self) {
  if (self.now.confused_turns == 0 && !self.has(own_tempo) && !self.on(Terrain::misty)) self.now.confused_turns = 1;
}

void lose_item(const Battler& self) {
  self.now.item = Item::none;
  if (self.now.volatiles.take(Volatile::holds_item) && self.has(unburden)) self.now.volatiles.set(Volatile::ability_on);
}

void eat_berry(const Battler& self) {
  lose_item(self);
  if (self.has(cheek_pouch)) heal(self, part_of_hp(self, 3));
}

void set_weather(const Battler& self, Weather weather, bool is_by_ability) {
  const auto is_primal = [](Weather each) { return each >= Weather::harsh_sunshine; };
  State& state = self.state;
  if (state.weather == weather || (is_primal(state.weather) && !is_primal(weather))) return;
  const bool lasts = is_primal(weather) || (is_by_ability && self.generation() <= 5);
  state.weather = weather;
  state.weather_turns = lasts ? lasting : self.holds(Item::weather_rock) && self.item().weather == weather ? 8 : 5;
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
  if (self.has(protosynthesis, quark_drive)) follow_paradox(self);
}

}  // namespace tuxcalc::pokemon
