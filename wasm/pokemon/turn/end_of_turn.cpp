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

/// Generations 1 and 2 take poison, a burn and Leech Seed before the rest.
bool suffers_first(const Battler& self) { return self.is_early() && self.generation() <= 2; }

void weather(const Event& event) {
  const Battler& self = event.self;
  if (suffers_first(self)) early::suffer_after_moving(event);
  const bool feels_sand = self.under(Weather::sand) && !self.is(Type::rock, Type::ground, Type::steel) &&
                          !self.has(sand_force, sand_rush, sand_veil);
  const bool feels_hail = self.under(Weather::hail) && !self.is(Type::ice) && !self.has(ice_body, snow_cloak);
  if ((feels_sand || feels_hail) && !self.has(Mark::buried) && !self.has(overcoat) && !self.holds(Item::safety_goggles))
    take_indirect_damage(self, part_of_hp(self, self.is_early() ? early::rules_of(self).sand_one_in : 16));
  react(Trigger::feels_weather, event);
  if (self.generation() >= 7) react(Trigger::hp_changes, event);
  if (suffers_first(self) && self.stands()) early::suffer_binding(event);
}

void wish(const Event& event) {
  if (event.self.now.marks[Count::wish] == 1) heal(event.self, part_of_hp(event.self, 2));
}

void recovery(const Event& event) {
  suffer_scourge(event.self);
  if (event.self.on(Terrain::grassy)) heal(event.self, part_of_hp(event.self, 16));
  react(Trigger::recovers, event);
  if (suffers_first(event.self) && event.self.has(Status::freeze) &&
      event.dice.chance(early::rules_of(event.self).thaw_after_turn))
    cure(event.self);
  const Battler& self = event.self;
  for (const Mark source : {Mark::ringed, Mark::rooted}) {
    if (self.has(source)) heal(self, modified(part_of_hp(self, 16), self.holds(Item::big_root) ? x1_3_low : x1));
  }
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

void curses(const Event& event) {
  for (const Mark curse : {Mark::nightmare, Mark::cursed}) {
    if (event.self.has(curse)) take_indirect_damage(event.self, part_of_hp(event.self, 4));
  }
}

void count_marks(const Event& event) {
  const Battler& self = event.self;
  Marks& marks = self.now.marks;
  if (self.has(Mark::octolocked)) {
    for (const Stat stat : {Stat::def, Stat::spd}) change_stage_by_foe(self, stat, -1);
  }
  if (marks[Count::syrup] > 1) change_stage_by_foe(self, Stat::spe, -1);
  if (marks[Count::yawn] == 1) give_status(self, Status::sleep);
  if (marks[Count::perish] == 1) lose_hp(self, self.max_hp());
  for (int place = 0; place < std::to_underlying(Count::stockpile); ++place) {
    const auto count = static_cast<Count>(place);
    if (self.has(count) && marks[count] != lasting_count) marks.set(count, marks[count] - 1);
  }
  if (!self.has(Count::disable)) self.now.disabled_move = no_move;
  if (marks.flags.take(Mark::roosting)) self.now.types = self.species().types;
  marks.flags.clear({Mark::enduring, Mark::coated, Mark::was_raised, Mark::was_lowered});
  marks.damage_to_return = 0;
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
  if (event.foe.holds(Item::grip_claw) ? turn > 7 : turn > 5 || (turn == 5 && !event.dice.chance(0.5))) {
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
  now.volatiles.clear({Volatile::flinched, Volatile::hurt, Volatile::has_moved, Volatile::electrified,
                       Volatile::ionized, Volatile::powdered});
  if (event.self.battle.is_duel()) now.volatiles.set(Volatile::protecting, false);
}

}  // namespace

int end_turn_of_weather(const Battle& battle, State& state, odds::Dice& dice) {
  const std::array sides{Battler{battle, state, 0}, Battler{battle, state, 1}};
  if (count_down(state.weather_turns)) {
    state.weather = Weather::none;
    for (const Battler& self : sides) follow_field(self);
  }

  const std::optional<int> faster = battle.is_duel() ? faster_side(battle, state) : 1;
  const int first = faster ? *faster : dice.pick(2);
  for (const int side : {first, 1 - first}) {
    if (side == first || sides[first].stands()) weather({sides[side], sides[1 - side], dice});
  }
  return first;
}

void end_rest_of_turn(const Battle& battle, State& state, int first, odds::Dice& dice) {
  const std::array sides{Battler{battle, state, 0}, Battler{battle, state, 1}};
  if (!sides[0].stands() || !sides[1].stands()) return;
  const bool is_marked = sides[0].now.marks != Marks{} || sides[1].now.marks != Marks{};
  for (const auto step :
       {wish, recovery, leech_seed, poison, burn, curses, binding_and_salt, count_marks, last_effects}) {
    if (!is_marked && (step == wish || step == curses || step == count_marks)) continue;
    for (const int side : {first, 1 - first}) {
      step({sides[side], sides[1 - side], dice});
      if (!sides[0].stands() || !sides[1].stands()) return;
    }
  }

  count_down(state.trick_room);
  if (count_down(state.terrain_turns)) {
    state.terrain = Terrain::none;
    for (const Battler& self : sides) follow_field(self);
  }
  react_to_changes(battle, state, dice);
  for (const Battler& self : sides) count_dynamax_down(self);
  for (const Battler& self : sides) note_half_hp(self);
}

}  // namespace tuxcalc::pokemon
