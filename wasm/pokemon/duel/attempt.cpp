#include "pokemon/duel/attempt.hpp"

#include "pokemon/duel/answers.hpp"
#include "pokemon/early/turn.hpp"
#include "pokemon/hit/main_series.hpp"
#include "pokemon/turn/changes.hpp"
#include "pokemon/turn/use.hpp"

namespace tuxcalc::pokemon {
namespace {

constexpr Move own_blow{.type = Type::none, .power = 40};

/// Sleep costs 1 to 3 turns, each as likely, and Rest's costs 2. In Champions it costs 1, or twice as often 2.
bool sleeps_on(const Battler& self, odds::Dice& dice) {
  if (self.is_early()) return early::sleeps_on(self, dice);
  // Early Bird counts each turn twice.
  bool wakes = false;
  for (int count = self.has(Ability::early_bird) ? 2 : 1; count > 0 && !wakes; --count) {
    const int slept = self.now.status_turns++;
    const int one_in = self.is_in_champions() && slept == 2 ? 1 : 4 - slept;
    wakes = self.has(Volatile::resting) ? slept == 2 : slept > 0 && dice.chance(1.0 / one_in);
  }
  if (wakes) cure(self);
  return !wakes;
}

bool stays_frozen(const Battler& self, const Move& move, odds::Dice& dice) {
  // In Champions the third try always thaws.
  const double chance = !self.is_in_champions() ? 0.2 : ++self.now.status_turns < 3 ? 0.25 : 1;
  const bool thaws =
      move.flags.has(Flag::defrost) || dice.chance(self.is_early() ? early::rules_of(self).thaw_before_move : chance);
  if (thaws) cure(self);
  return !thaws;
}

/// Confusion lasts 1 to 4 turns, each as likely. The hit is typeless, of power 40, and takes no modifier.
bool hurts_itself(const Battler& self, odds::Dice& dice) {
  const int turn = self.now.confused_turns++;
  if (turn > 1 && dice.chance(1.0 / (6 - turn))) {
    self.now.confused_turns = 0;
    return false;
  }
  if (!dice.chance(self.generation() >= 7 ? 0.33 : 0.5)) return false;
  const int base = base_damage(self.monster.level, 40, self.stat(Stat::atk), self.stat(Stat::def));
  // What softens a foe's hit softens this one too.
  Hit hit{self.battle, self.state, 1 - self.side, own_blow};
  hit.target.is_ability_ignored = false;
  if (const std::optional<int> cost = shield_cost(hit)) {
    self.now.volatiles.set(Volatile::shield_broken);
    lose_hp(self, *cost);
  } else {
    const int dealt = self.is_early() ? early::rules_of(self).own_blow(self, dice) : rolled(base, dice.pick(16));
    take_damage(hit, std::max(1, dealt), dice);
  }
  return true;
}

}  // namespace

bool gets_to_move(const Battler& self, const Move& move, odds::Dice& dice) {
  EnumSet<Volatile>& volatiles = self.now.volatiles;
  self.now.marks.flags.clear({Mark::exposed, Mark::raging});
  if (volatiles.take(Volatile::recharging)) {
    volatiles.set(Volatile::loafing, false);
    return false;
  }
  if (self.has(Status::sleep) && sleeps_on(self, dice) && !is_any(move.rule, MoveRule::sleep_talk, MoveRule::snore))
    return false;
  if (self.has(Status::freeze) && stays_frozen(self, move, dice)) return false;
  if (volatiles.take(Volatile::loafing)) return false;
  volatiles.set(Volatile::loafing, self.has(Ability::truant));
  if (volatiles.take(Volatile::flinched)) {
    if (self.has(Ability::steadfast)) change_stage(self, Stat::spe, 1);
    return false;
  }
  if (is_barred(self, move, self.now.move)) return false;
  if (self.now.confused_turns > 0 && hurts_itself(self, dice)) return false;
  if (self.has(Mark::infatuated) && dice.chance(0.5)) return false;
  if (self.is_early()) {
    const bool is_numb = self.has(Status::paralysis) && !self.has(Ability::magic_guard);
    return !is_numb || !dice.chance(early::rules_of(self).full_paralysis);
  }
  return !self.has(Status::paralysis) || !dice.chance(self.is_in_champions() ? 0.125 : 0.25);
}

bool needs_to_wind_up(const Battler& self, const Move& move) {
  const bool is_sheltered = self.holds(Item::utility_umbrella);
  const bool has_sun = (self.is_in_sun() && !is_sheltered) || self.has(Ability::mega_sol);
  if (move.rule == MoveRule::solar_beam && has_sun) return false;
  if (move.rule == MoveRule::electro_shot && self.is_in_rain() && !is_sheltered) return false;
  return move.flags.has(Flag::charge);
}

}  // namespace tuxcalc::pokemon
