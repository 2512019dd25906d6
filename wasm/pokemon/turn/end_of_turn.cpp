#include "pokemon/turn/end_of_turn.hpp"

#include "pokemon/early/turn.hpp"
#include "pokemon/fixed_point.hpp"
#include "pokemon/turn/changes.hpp"
#include "pokemon/turn/power_up.hpp"
#include "pokemon/turn/reactions.hpp"
#include "pokemon/turn/use.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum Ability;

/// Returns whether the count has just run out.
bool count_down(std::uint8_t& turns) {
  if (turns == 0 || turns == lasting) return false;
  return --turns == 0;
}

/// Generations 1 and 2 take poison, a burn and Leech Seed before the rest.
bool suffers_first(const Battler& self) { return self.is_early() && self.generation() <= 2; }

void weather(const Event& event) {
  const Battler& self = event.self;
  if (suffers_first(self)) early::suffer_after_moving(event);
  const bool feels_sand = self.under(Weather::sand) && !self.is(Type::rock, Type::ground, Type::steel) &&
                          !self.has(sand_force, sand_rush, sand_veil);
  const bool feels_hail = self.under(Weather::hail) && !self.is(Type::ice) && !self.has(ice_body, snow_cloak);
  if ((feels_sand || feels_hail) && !self.has(overcoat) && !self.holds(Item::safety_goggles))
    take_indirect_damage(self, part_of_hp(self, self.is_early() ? early::rules_of(self).sand_one_in : 16));
  react(Trigger::feels_weather, event);
  if (self.generation() >= 7) react(Trigger::hp_changes, event);
  if (suffers_first(self) && self.stands()) early::suffer_binding(event);
}

void recovery(const Event& event) {
  suffer_scourge(event.self);
  if (event.self.on(Terrain::grassy)) heal(event.self, part_of_hp(event.self, 16));
  react(Trigger::recovers, event);
  if (suffers_first(event.self) && event.self.has(Status::freeze) &&
      event.dice.chance(early::rules_of(event.self).thaw_after_turn))
    cure(event.self);
}

void leech_seed(const Event& event) {
  const auto& [self, foe] = std::tie(event.self, event.foe);
  if (!self.has(Volatile::seeded) || self.has(magic_guard) || suffers_first(self)) return;
  const int sapped = self.has_at_most(part_of_hp(self, 8)) ? self.hp() : part_of_hp(self, 8);
  lose_hp(self, sapped);
  const int gained = modified(sapped, foe.holds(Item::big_root) ? x1_3_low : x1);
  self.has(liquid_ooze) ? take_indirect_damage(foe, gained) : heal(foe, gained);
}

void poison(const Event& event) {
  const Battler& self = event.self;
  if (!self.is_poisoned() || suffers_first(self)) return;
  if (self.has(poison_heal)) return heal(self, part_of_hp(self, 8));
  if (self.has(Status::poison)) return take_indirect_damage(self, part_of_hp(self, 8));
  self.now.status_turns = std::min(15, self.now.status_turns + 1);
  take_indirect_damage(self, part_of_hp(self, 16) * self.now.status_turns);
}

void burn(const Event& event) {
  const Battler& self = event.self;
  if (!self.has(Status::burn) || suffers_first(self)) return;
  take_indirect_damage(self,
                       std::max(1, part_of_hp(self, self.generation() >= 7 ? 16 : 8) / (self.has(heatproof) ? 2 : 1)));
}

/// A binding move hurts for 4 or 5 turns. Without luck that is 4.
void binding_and_salt(const Event& event) {
  const Battler& self = event.self;
  if (self.has(Volatile::salt_cured))
    take_indirect_damage(
        self, part_of_hp(self, (self.is(Type::water, Type::steel) ? 4 : 8) * (self.is_in_champions() ? 2 : 1)));
  if (suffers_first(self)) return;
  if (self.is_early()) return early::suffer_binding(event);
  std::uint8_t& turn = self.now.bound_turns;
  if (turn == 0) return;
  if (turn > 5 || (turn == 5 && !event.dice.chance(0.5))) {
    turn = 0;
    return;
  }
  ++turn;
  const bool is_tight = event.foe.holds(Item::binding_band);
  take_indirect_damage(self, part_of_hp(self, self.generation() == 5 ? (is_tight ? 8 : 16) : (is_tight ? 6 : 8)));
}

void last_effects(const Event& event) {
  Fighter& now = event.self.now;
  for (std::uint8_t* turns : {&now.reflect, &now.light_screen, &now.aurora_veil, &now.tailwind}) count_down(*turns);
  react(Trigger::turn_ends, event);
  now.volatiles.clear({Volatile::flinched, Volatile::hurt, Volatile::has_moved});
  if (event.self.battle.is_duel) now.volatiles.set(Volatile::protecting, false);
}

}  // namespace

void end_turn(const Battle& battle, State& state, odds::Dice& dice) {
  const std::array sides{Battler{battle, state, 0}, Battler{battle, state, 1}};
  const auto follow = [&] {
    for (const Battler& self : sides) follow_field(self);
  };
  if (count_down(state.weather_turns)) {
    state.weather = Weather::none;
    follow();
  }

  const std::optional<int> faster = battle.is_duel ? faster_side(battle, state) : 1;
  const int first = faster ? *faster : dice.pick(2);
  for (const auto step : {weather, recovery, leech_seed, poison, burn, binding_and_salt, last_effects}) {
    for (const int side : {first, 1 - first}) {
      step({sides[side], sides[1 - side], dice});
      if (!sides[0].stands() || !sides[1].stands()) return;
    }
  }

  count_down(state.trick_room);
  if (count_down(state.terrain_turns)) {
    state.terrain = Terrain::none;
    follow();
  }
  react_to_changes(battle, state, dice);
  for (const Battler& self : sides) count_dynamax_down(self);
  for (const Battler& self : sides) note_half_hp(self);
}

}  // namespace tuxcalc::pokemon
