#include "pokemon/turn/use.hpp"

#include "pokemon/early/turn.hpp"
#include "pokemon/hit/chances.hpp"
#include "pokemon/hit/modifiers.hpp"
#include "pokemon/turn/changes.hpp"
#include "pokemon/turn/move_effects.hpp"
#include "pokemon/turn/power_up.hpp"
#include "pokemon/turn/reactions.hpp"

namespace tuxcalc::pokemon {
namespace {

bool counts_streak(const Hit& hit) {
  return hit.user.holds(Item::metronome) || hit.is(MoveRule::echoed_voice, MoveRule::fury_cutter) ||
         is_guard(hit.move.rule);
}

void change_type(const Hit& hit) {
  const Battler& user = hit.user;
  if (!user.has(Ability::protean, Ability::libero) || user.has(Volatile::type_changed) || user.tera() != Type::none)
    return;
  if (hit.is(Type::none) || user.now.types == Types{hit.type}) return;
  user.now.types = {hit.type};
  user.now.volatiles.set(Volatile::type_changed, user.generation() >= 9);
}

}  // namespace

bool is_guard(MoveRule rule) {
  using enum MoveRule;
  return is_any(rule, protect, baneful_bunker, burning_bulwark, kings_shield, obstruct, silk_trap, spiky_shield,
                quick_guard, wide_guard, MoveRule::endure);
}

void before_move(const Battler& user, const Move& chosen) {
  const Move& move = as_used(user, chosen);
  apply_z_power(user, move);
  if (user.has(Ability::stance_change) && (move.category != Category::status || move.rule == MoveRule::kings_shield))
    be_in_form(user, Form::blade_aegislash, move.category != Category::status);
  if (move.rule == MoveRule::skull_bash) change_stage(user, Stat::def, 1);
  if (is_any(move.rule, MoveRule::meteor_beam, MoveRule::electro_shot)) change_stage(user, Stat::spa, 1);
}

void before_hit(const Hit& hit) {
  if (!hit.is(MoveRule::spectral_thief)) return;
  for (const Stat stat : staged_stats) {
    std::int8_t& stage = hit.target.now.stages[stat];
    if (stage > 0) change_stage(hit.user, stat, std::exchange(stage, 0));
  }
}

std::optional<int> shield_cost(const Hit& hit) {
  const Battler& target = hit.target;
  if (target.has(Volatile::shield_broken) || hit.meets_substitute()) return std::nullopt;
  if (target.has(Ability::disguise) && target.is(Form::mimikyu))
    return target.generation() >= 8 ? part_of_hp(target, 8) : 0;
  if (target.has(Ability::ice_face) && target.is(Form::eiscue) && hit.is_physical()) return 0;
  return std::nullopt;
}

void endure(const Hit& hit) {
  const Battler& target = hit.target;
  const bool needs_item = !hit.is(MoveRule::false_swipe) && (!target.has(Ability::sturdy) || target.is_early()) &&
                          !target.has(Mark::enduring);
  if (needs_item && target.holds(Item::focus_sash)) lose_item(target);
  target.set_hp(1);
}

int take_damage(const Hit& hit, int damage, odds::Dice& dice) {
  const Battler& target = hit.target;
  if (!target.has_at_most(damage)) {
    lose_hp(target, damage);
    return damage;
  }
  const bool endures = dice.chance(chance_to_endure(hit));
  // After a fall the HP taken matters only to Liquid Ooze, so the top of its range will do.
  const int taken = endures ? target.hp() - 1 : target.has(Ability::liquid_ooze) ? target.hp() : target.now.hp;
  endures ? endure(hit) : lose_hp(target, damage);
  return taken;
}

int recoil_from(const Hit& hit, int dealt) {
  if (hit.user.is_early()) return early::recoil_from(hit, dealt);
  const Battler& user = hit.user;
  if (hit.is(MoveRule::struggle)) return Share{1, 4}.of(user.usual_max_hp());
  if (user.has(Ability::magic_guard)) return 0;
  if (hit.is(MoveRule::mind_blown)) return Share{1, 2}.of(user.max_hp());
  if (user.has(Ability::rock_head)) return 0;
  return hit.is(MoveRule::chloroblast) ? Share{1, 2}.of(user.max_hp()) : hit.move.recoil.of(dealt);
}

int drain_from(const Hit& hit, int dealt) {
  if (hit.user.is_early()) return early::drain_from(hit, dealt);
  const int drained = modified(hit.move.drain.of(dealt), hit.user.holds(Item::big_root) ? x1_3_low : x1);
  return hit.target.has(Ability::liquid_ooze) ? -drained : drained;
}

void after_hit(const Hit& hit, odds::Dice& dice) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  if (target.has(Mark::decoy_struck)) {
    ++user.state.hits_landed;
    if (target.holds(Item::air_balloon)) lose_item(target);
    return apply_secondaries(hit, dice);
  }
  if (user.battle.remembers.has(Memory::times_hit))
    target.now.marks.set(Count::times_hit, std::min(6, target.now.marks[Count::times_hit] + 1));
  if (shield_cost(hit)) {
    target.now.volatiles.set(Volatile::shield_broken);
    if (target.has(Ability::ice_face)) take_form(target, true);
    if (target.has(Ability::disguise) && target.is_in_champions()) target.now.volatiles.set(Volatile::shell_raised);
  } else if (is_resisted_by_berry(hit)) {
    eat_berry(target);
  }
  if (target.has(Ability::tera_shell) && target.is_unhurt()) target.now.volatiles.set(Volatile::shell_raised);
  if (target.has(Status::freeze) && (hit.is(Type::fire) || hit.has(Flag::thaws_target))) cure(target);
  ++user.state.hits_landed;

  apply_secondaries(hit, dice);
  react(Trigger::strikes, {user, target, dice, &hit});
  react(Trigger::is_struck, {target, user, dice, &hit});
  if (hit.makes_contact && !user.holds(Item::protective_pads)) react(Trigger::is_touched, {target, user, dice, &hit});
}

void react_to_changes(const Battle& battle, State& state, odds::Dice& dice) {
  for (const int side : {0, 1}) {
    const Battler self{battle, state, side};
    react_with_item(Trigger::hp_changes, {self, self.foe(), dice});
    react_with_item(Trigger::is_afflicted, {self, self.foe(), dice});
  }
}

void finish_use(const Hit& hit, bool has_landed, odds::Dice& dice) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  user.now.streak = has_landed && counts_streak(hit) ? std::min(longest_streak(user), user.now.streak + 1) : 0;
  if (hit.is(Type::electric)) user.now.volatiles.set(Volatile::charged, false);
  change_type(hit);

  if (hit.stopped_by == Cause::target_ability) react(Trigger::absorbs, {target, user, dice, &hit});
  if (has_landed) apply_primaries(hit, dice);
  if (hit.is_powered()) finish_powered_use(hit, has_landed, dice);
  if (has_landed && hit.does_damage()) {
    user.now.volatiles.set(Volatile::stellar_boost, false);
    if (!target.has(Mark::decoy_struck)) react(Trigger::was_attacked, {target, user, dice, &hit});
    react(Trigger::has_attacked, {user, target, dice, &hit});
  }
  if (has_landed) react(Trigger::has_used_move, {user, target, dice, &hit});
  target.now.marks.flags.clear({Mark::decoy_struck, Mark::caught});
  user.state.damage_dealt = 0;
  target.now.volatiles.set(Volatile::shell_raised, false);
  user.state.hits_landed = 0;
  react_to_changes(user.battle, user.state, dice);
  note_half_hp(user);
  note_half_hp(target);
}

}  // namespace tuxcalc::pokemon
