#include "pokemon/turn/entry.hpp"

#include "pokemon/turn/changes.hpp"
#include "pokemon/turn/power_up.hpp"
#include "pokemon/turn/reactions.hpp"
#include "pokemon/type_chart.hpp"

namespace tuxcalc::pokemon {
namespace {

void take_place(const Battler& self) {
  const Monster& monster = self.monster;
  Fighter& now = self.now;
  now.hp = static_cast<std::int16_t>(monster.hp.value_or(self.max_hp()));
  now.stages = monster.stages;
  if (self.is_early() && self.generation() == 1) {
    // Special is one stat, so a stage given for either of its halves is that of both.
    now.stages[Stat::spa] = now.stages[Stat::spd] = now.stages[now.stages[Stat::spa] == 0 ? Stat::spd : Stat::spa];
  }
  now.types = monster.species.types;
  now.ability = monster.ability.value_or(monster.species.first_ability);
  now.status = monster.status;
  now.status_turns = monster.status == Status::bad_poison ? monster.poisoned_turns : 0;
  now.streak = std::min(longest_streak(self), monster.uses_in_a_row);
  if (monster.item && self.state.magic_room == 0) now.item = monster.item->kind;

  const bool is_on = monster.ability_on.value_or(false);
  now.volatiles.set(Volatile::holds_item, monster.item.has_value());
  now.volatiles.set(Volatile::ability_on, is_on && !self.has(Ability::protosynthesis, Ability::quark_drive));
  now.volatiles.set(Volatile::stellar_boost, monster.stellar_boost);
  now.volatiles.set(Volatile::charged,
                    self.has(SideCondition::charge) || (is_on && self.has(Ability::electromorphosis)));
  now.volatiles.set(Volatile::shield_broken, is_on && self.has(Ability::disguise, Ability::ice_face));
  now.volatiles.set(Volatile::focused, self.has(SideCondition::focus_energy));
  now.volatiles.set(Volatile::seeded, self.has(SideCondition::leech_seed));
  now.volatiles.set(Volatile::salt_cured, self.has(SideCondition::salt_cure));
  now.volatiles.set(Volatile::protecting, self.has(SideCondition::protect));

  const auto turns_of = [&](SideCondition condition) { return self.has(condition) ? lasting : std::uint8_t{0}; };
  now.reflect = turns_of(SideCondition::reflect);
  now.light_screen = turns_of(SideCondition::light_screen);
  now.aurora_veil = turns_of(SideCondition::aurora_veil);
  now.tailwind = turns_of(SideCondition::tailwind);
}

void suppress(const Battler& self) {
  const bool is_gassed = self.foe().has(Ability::neutralizing_gas) && !self.has(Ability::neutralizing_gas);
  if (is_gassed && !self.heed_ability(is_permanent(self.ability())) && !self.holds(Item::ability_shield))
    self.now.ability = Ability::none;
  if (self.has(Ability::klutz) && !self.holds(Item::training_weight)) self.now.item = Item::none;
}

/// In a duel, an ability that prevents a status also cures it.
void shake_off_status(const Battler& self) {
  using enum Ability;
  const bool is_proof = (self.is_poisoned() && self.has(immunity, pastel_veil)) ||
                        (self.has(Status::burn) && self.has(thermal_exchange, water_bubble, water_veil)) ||
                        (self.has(Status::sleep) && self.has(insomnia, vital_spirit)) ||
                        (self.has(Status::paralysis) && self.has(limber)) ||
                        (self.has(Status::freeze) && self.has(magma_armor));
  if (is_proof) cure(self);
}

void step_on_hazards(const Battler& self) {
  if (self.holds(Item::heavy_duty_boots)) return;
  if (self.has(SideCondition::stealth_rock)) {
    const auto [first, second] = self.types();
    const double factor =
        matchup(Type::rock, first, self.generation()) * matchup(Type::rock, second, self.generation());
    take_indirect_damage(self, part_of_hp(self, static_cast<int>(8 / factor)));
  }
  const int layers = self.battle.field.sides[self.side].spikes;
  if (layers > 0 && self.is_grounded()) take_indirect_damage(self, part_of_hp(self, 10 - 2 * layers));
}

}  // namespace

State opening_state(const Battle& battle, int first_in_tie) {
  const Field& field = battle.field;
  State state{.weather = field.weather, .terrain = field.terrain, .weather_turns = lasting, .terrain_turns = lasting};
  const auto turns_of = [&](FieldCondition condition) {
    return field.conditions.has(condition) ? lasting : std::uint8_t{0};
  };
  state.trick_room = turns_of(FieldCondition::trick_room);
  state.gravity = turns_of(FieldCondition::gravity);
  state.magic_room = turns_of(FieldCondition::magic_room);
  state.wonder_room = turns_of(FieldCondition::wonder_room);
  const std::array sides{Battler{battle, state, 0}, Battler{battle, state, 1}};
  for (const Battler& self : sides) take_place(self);
  for (const Battler& self : sides) suppress(self);
  const int hp_before = sides[1].now.hp;
  for (const Battler& self : sides) step_on_hazards(self);

  // The faster acts first, so the slower's weather stays.
  const int first = battle.is_duel() ? faster_side(battle, state).value_or(first_in_tie) : 0;
  NoLuck dice;
  const auto both_react = [&](Trigger trigger) {
    for (const int side : {first, 1 - first}) react(trigger, {sides[side], sides[1 - side], dice});
  };
  both_react(Trigger::enters);
  for (const Battler& self : sides) {
    if (self.holds(Item::terrain_seed)) follow_field(self);
  }
  both_react(Trigger::sees_foe);
  for (const Battler& self : sides) {
    // Protosynthesis and Quark Drive pick their stat last.
    self.now.boosted_stat = Stat::hp;
    follow_field(self);
  }
  if (battle.is_duel()) {
    for (const Battler& self : sides) shake_off_status(self);
    both_react(Trigger::hp_changes);
    both_react(Trigger::is_afflicted);
  } else if (sides[1].now.hp < hp_before && !sides[1].holds(Item::stat_berry)) {
    // A lone attack takes HP, stages and items as given, but a healing berry still answers the hazards.
    react_with_item(Trigger::hp_changes, {sides[1], sides[0], dice});
  }
  for (const Battler& self : sides) self.now.volatiles.set(Volatile::dropped_item, false);
  for (const Battler& self : sides) power_up(self);
  for (const Battler& self : sides) note_half_hp(self);
  return state;
}

}  // namespace tuxcalc::pokemon
