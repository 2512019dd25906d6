#include "pokemon/turn/changes.hpp"
#include "pokemon/turn/reactions.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum Ability;

bool can_copy(const Battler& self, const Battler& foe) {
  if (self.has(Volatile::transformed) || foe.has(Volatile::transformed) || self.tera() == Type::stellar) return false;
  const bool is_tera_bound = foe.has_tera_form() || comes_with_tera(foe.species().first_ability);
  return !is_tera_bound || (self.tera() == Type::none && foe.tera() == Type::none);
}

void copy_course(Fighter& now, const Battler& foe) {
  now.stages = foe.now.stages;
  for (const Count count : {Count::times_hit, Count::lightened}) now.marks.set(count, foe.now.marks[count]);
  if (foe.generation() >= 6) now.volatiles.set(Volatile::focused, foe.has(Volatile::focused));
  for (const Count count : {Count::encore, Count::disable}) now.marks.set(count, 0);
  now.pp_used = {};
  now.move = now.last_move = no_move;
  now.moves_used = now.locked_moves = now.streak = 0;
}

}  // namespace

void transform_into_foe(const Battler& self) {
  const Battler foe = self.foe();
  if (!can_copy(self, foe)) return;
  Fighter& now = self.now;
  now.volatiles.set(Volatile::transformed);
  self.mark(Mark::other_form, foe.has(Mark::other_form));
  self.store(Stats{foe.stored_stats()});
  now.types = foe.has(Mark::roosting) ? foe.species().types : foe.now.types;
  if (self.battle.is_duel()) copy_course(now, foe);
  if (self.holds(Item::metal_powder, Item::quick_powder)) now.item = Item::none;

  const bool needs_own_body =
      foe.has(disguise, hunger_switch, ice_face, imposter, neutralizing_gas, protosynthesis, quark_drive);
  const Ability before = std::exchange(now.ability, needs_own_body ? none : foe.ability());
  if (now.ability == before) return;
  now.boosted_stat = Stat::hp;
  now.volatiles.set(Volatile::ability_on, false);
  NoLuck dice;
  for (const Trigger moment : {Trigger::enters, Trigger::sees_foe}) react_with_ability(moment, {self, foe, dice});
}

}  // namespace tuxcalc::pokemon
