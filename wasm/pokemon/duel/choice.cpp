#include "pokemon/duel/choice.hpp"

#include <ranges>
#include <tuple>

#include "pokemon/duel/answers.hpp"
#include "pokemon/duel/attempt.hpp"
#include "pokemon/hit/chances.hpp"
#include "pokemon/hit/damage.hpp"
#include "pokemon/turn/changes.hpp"
#include "pokemon/turn/reactions.hpp"

namespace tuxcalc::pokemon {
namespace {

bool is_choice_locked(const Battler& self) {
  if (self.is_dynamaxed()) return false;
  return self.holds(Item::choice_band, Item::choice_scarf, Item::choice_specs) || self.has(Ability::gorilla_tactics);
}

bool is_ready(const Battler& self, const Move& move, int slot) {
  if (self.now.pp_used[slot] >= move.pp || (move.flags.has(Flag::cant_use_twice) && self.now.move == slot))
    return false;
  if (is_choice_locked(self) && self.now.locked_moves != 0 && self.now.locked_moves != 1 << slot) return false;
  if (move.rule == MoveRule::fake_out && self.is_in_champions() && self.now.turns_in_play > 0) return false;
  if (is_barred(self, move, slot) || (self.has(Mark::tormented) && self.now.last_move == slot)) return false;
  if (self.has(Count::encore) && self.now.last_move != slot) return false;
  if (move.rule == MoveRule::belch && !self.has(Mark::ate_berry)) return false;
  if (move.rule == MoveRule::stuff_cheeks && !self.holds_berry()) return false;
  return move.category != Category::status || !self.holds(Item::assault_vest);
}

/// It keeps the damage that it has taken, so a form with more HP gains the difference.
void take_tera_form(const Battler& self) {
  const int before = self.max_hp();
  self.mark(Mark::other_form);
  self.state.stat_lines[self.side] = 0;
  self.now.hp = static_cast<std::int16_t>(self.now.hp + self.max_hp() - before);
  const bool is_gassed = self.foe().has(Ability::neutralizing_gas) && !self.holds(Item::ability_shield);
  self.now.ability = is_gassed ? Ability::none : self.species().first_ability;
  self.now.volatiles.set(Volatile::ability_on, self.has(Ability::teraform_zero));
  NoLuck dice;
  react_with_ability(Trigger::enters, {self, self.foe(), dice});
  if (!self.now.volatiles.take(Volatile::ability_on)) return;
  self.state.weather_turns = self.state.terrain_turns = 0;
  follow_field(self.foe());
}

}  // namespace

Prospect prospect_of(const Battler& self, const Move& move) {
  Hit hit{self.battle, self.state, self.side, move};
  if (!hit.does_damage() || (hit.is(MoveRule::fake_out) && self.now.turns_in_play > 0)) return {};
  if ((hit.is(MoveRule::snore) && !self.is_asleep()) || hit.is(MoveRule::upper_hand) || !suits_user(hit)) return {};
  const bool comes_late = hit.is(MoveRule::future_sight, MoveRule::doom_desire);
  if (comes_late && hit.target.has(Count::foreseen)) return {};
  if (hit.is(MoveRule::last_resort) && self.now.turns_in_play == 0) return {};
  if (hit.has(Flag::self_destructs) || hit.is(MoveRule::final_gambit)) return {.mean = 1, .share = 1e-3};
  hit.is_critical = critical_chance(hit) == 1;
  double hits = 0;
  int sure_hits = 0;
  double reached = 1;
  for (int landed = 1; reached > 0; ++landed) {
    hits += reached;
    sure_hits += int{reached == 1};
    reached *= chance_of_another(hit, landed);
  }

  const auto [least, most] = Damage{hit}.span();
  Prospect prospect{.mean = hits * (least + most) / 2,
                    .least = std::min<double>(sure_hits * least, hit.target.max_hp())};
  prospect.knocks_out = hit.target.has_at_most(static_cast<int>(prospect.least));
  const bool takes_two_turns =
      comes_late || needs_to_wind_up(self, hit.move) || (hit.has(Flag::recharge) && !prospect.knocks_out);
  prospect.share = accuracy_of(hit) / (takes_two_turns ? 2 : 1);
  return prospect;
}

odds::Choices usable_moves(const Battler& self, const Duelist& duelist, const Duelist& foe) {
  odds::Choices usable;
  if (self.has(Volatile::winding_up) || self.has(Volatile::recharging) || self.now.rampage_turns > 0) {
    usable.add(self.now.move);
    return usable;
  }
  for (int slot = 0; slot < std::ssize(duelist.moves); ++slot) {
    if (is_ready(self, duelist.moves[slot], slot) && !is_imprisoned(self, duelist.moves[slot], foe))
      usable.add(slot, slot);
  }
  if (usable.size() == 0) usable.add(struggling);
  return usable;
}

void add_tera_choices(const Battler& self, odds::Choices& choices) {
  if (self.monster.tera_type == Type::none || self.tera() != Type::none) return;
  // The forms that come with it are neither for a copy nor for one that wears another's shape.
  if (self.has(Volatile::transformed) && (self.has_tera_form() || self.foe().has_tera_form())) return;
  // A monster that has no say in its move has none in this either.
  if (choices[0].move == odds::Choice::no_move) return;
  for (int place = 0, moves = choices.size(); place < moves; ++place) choices.add(choices[place].code + with_tera);
}

void terastallize(const Battler& self) {
  self.now.volatiles.set(Volatile::terastallized);
  self.now.volatiles.set(Volatile::stellar_boost, self.tera() == Type::stellar);
  if (self.has_tera_form()) take_tera_form(self);
}

int strongest_of(const Battler& self, const Duelist& duelist, const odds::Choices& usable) {
  std::array<Prospect, max_moves> prospects;
  double enough = self.foe().max_hp();
  for (int place = 0; place < usable.size(); ++place) {
    prospects[place] = prospect_of(self, duelist.moves[slot_of(usable[place].code)]);
    if (prospects[place].knocks_out) enough = std::min(enough, prospects[place].least);
  }
  const auto merit = [&](int place) {
    const Prospect& prospect = prospects[place];
    return std::tuple{std::min(prospect.mean, enough) * prospect.share, prospect.knocks_out,
                      priority_of(self, duelist.moves[slot_of(usable[place].code)])};
  };
  return std::ranges::max(std::views::iota(0, usable.size()), {}, merit);
}

void commit_to_move(const Battler& self) {
  const EnumSet<Memory> remembers = self.battle.remembers;
  if (remembers.has(Memory::last_move)) self.now.last_move = self.now.move;
  if (remembers.has(Memory::moves_used) && self.now.move != struggling) self.now.moves_used |= 1 << self.now.move;
  if (is_choice_locked(self) && self.now.move != struggling) self.now.locked_moves = 1 << self.now.move;
}

bool remembers_move(const Battler& self, const Move& move) {
  const bool is_bound_to_it =
      self.has(Volatile::winding_up) || self.has(Volatile::recharging) || self.now.rampage_turns > 0;
  const bool is_shielded = move.rule == MoveRule::crafty_shield && self.has(Volatile::protecting);
  return is_bound_to_it || is_shielded || self.now.streak > 0 || move.flags.has(Flag::cant_use_twice);
}

}  // namespace tuxcalc::pokemon
