#include "pokemon/duel/answers.hpp"

#include "pokemon/turn/changes.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum MoveRule;

bool has_used_the_rest(const Battler& user, const Duelist& own) {
  const int all = (1 << own.moves.size()) - 1;
  return own.moves.size() > 1 && (user.now.moves_used | (1 << user.now.move)) == all;
}

}  // namespace

EnumSet<Memory> memories_for(const Duel& duel) {
  EnumSet<Memory> needed;
  for (const Duelist& side : duel.sides) {
    for (const Move& move : side.moves) {
      if (is_any(move.rule, encore, disable, spite, eerie_spell, torment, instruct)) needed.set(Memory::last_move);
      if (is_any(move.rule, alluring_voice, burning_jealousy, lash_out)) needed.set(Memory::stage_changes);
      if (is_any(move.rule, belch, recycle)) needed.set(Memory::spent_item);
      if (move.rule == rollout) needed.set(Memory::curl);
      if (move.rule == temper_flare) needed.set(Memory::failure);
      if (move.rule == rage_fist) needed.set(Memory::times_hit);
      if (move.rule == last_resort) needed.set(Memory::moves_used);
    }
  }
  return needed;
}

bool is_barred(const Battler& self, const Move& move, int slot) {
  if (self.has(Count::taunt) && move.category == Category::status) return true;
  if (self.state.gravity > 0 && move.flags.has(Flag::gravity)) return true;
  if (self.has(Count::throat_chop) && move.flags.has(Flag::sound)) return true;
  if (self.has(Count::heal_block) && move.flags.has(Flag::heal) &&
      (move.category == Category::status || self.generation() >= 6))
    return true;
  return self.has(Count::disable) && self.now.disabled_move == slot;
}

bool is_imprisoned(const Battler& self, const Move& move, const Duelist& foe) {
  return self.foe().has(Mark::imprisoning) && move.identity != 0 &&
         std::ranges::contains(foe.moves, move.identity, &Move::identity);
}

bool suits_user(const Hit& hit) {
  const Battler& user = hit.user;
  if (hit.is(aura_wheel)) return user.is(Form::morpeko) || user.is(Form::hangry_morpeko);
  if (hit.is(dark_void)) return user.generation() < 7 || user.is(Form::darkrai);
  return !hit.is(hyperspace_fury) || user.is(Form::unbound_hoopa);
}

bool is_gift_by_chance(const Hit& hit) { return hit.is(present) && hit.move.power == 0 && hit.user.generation() > 2; }

bool can_be_instructed(const Battler& target, const Duelist& own, const Move& answer) {
  const int slot = target.now.last_move;
  if (slot >= struggling || target.is_dynamaxed() || is_any(answer.rule, beak_blast, focus_punch, shell_trap))
    return false;
  const Move& last = own.moves[slot];
  return target.now.pp_used[slot] < last.pp && !last.flags.has_any({Flag::charge, Flag::recharge, Flag::rampages}) &&
         !is_any(last.rule, beak_blast, belch, chatter, focus_punch, instruct, kings_shield, nature_power, obstruct,
                 rollout, shell_trap, sleep_talk, transform, uproar);
}

bool is_called_for(const Hit& hit, const Duelist& own, const Move& answer) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  switch (hit.move.rule) {
    case autotomize: return user.now.stages[Stat::spe] != (user.has(Ability::contrary) ? -max_stage : max_stage);
    case captivate:
      return user.gender() != target.gender() && user.gender() != Gender::none && target.gender() != Gender::none &&
             !target.has(Ability::oblivious);
    case crafty_shield: return !target.has(Volatile::has_moved);
    case mat_block: return !target.has(Volatile::has_moved) && user.now.turns_in_play == 0;
    case shell_trap: return user.now.marks.damage_to_return > 0;
    case belch: return user.has(Mark::ate_berry);
    case clangorous_soul: return !user.has_at_most(user.max_hp() * 33 / 100);
    case fillet_away: return !user.is_at_most(2);
    case last_resort: return has_used_the_rest(user, own);
    case no_retreat: return !user.has(Mark::cornered);
    case roost: return !user.is_unhurt();
    case snore: return user.is_asleep();
    case upper_hand:
      return !target.has(Volatile::has_moved) && answer.category != Category::status && priority_of(target, answer) > 0;
    default: return suits_user(hit);
  }
}

int talk_in_sleep(const Battler& self, const Duelist& own, odds::Dice& dice) {
  std::array<int, max_moves> slots{self.now.move};
  int count = 0;
  for (int slot = 0; slot < std::ssize(own.moves) && self.is_asleep(); ++slot) {
    const Move& move = own.moves[slot];
    if (!move.flags.has(Flag::charge) &&
        !is_any(move.rule, sleep_talk, beak_blast, belch, focus_punch, shell_trap, uproar))
      slots[count++] = slot;
  }
  return slots[dice.pick(count)];
}

bool is_bounced(const Hit& hit) {
  if (!hit.target.has(Ability::magic_bounce) && !hit.target.has(Mark::coated)) return false;
  if (hit.category != Category::status || !hit.has(Flag::aims_at_foe) || hit.stopped_by == Cause::protect) return false;
  return !hit.is(curse, guard_swap, heart_swap, lock_on, memento, nightmare, octolock, pain_split, power_swap, psych_up,
                 psycho_shift, reflect_type, role_play, skill_swap, trick, bestow, doodle, electrify, guard_split,
                 instruct, power_split, speed_swap, transform);
}

void raise_guard(const Hit& hit, const Move& answer) {
  const bool is_status = answer.category == Category::status;
  if (hit.is(endure) || (is_status && hit.is(kings_shield, obstruct, silk_trap, burning_bulwark, mat_block))) return;
  if (hit.is(crafty_shield) && !is_status) return;
  if (hit.is(wide_guard) && (!answer.flags.has(Flag::spread) || (is_status && hit.user.generation() < 6))) return;
  if (hit.is(quick_guard) && (hit.user.generation() >= 6 ? priority_of(hit.target, answer) : answer.priority) <= 0)
    return;
  hit.user.now.volatiles.set(Volatile::protecting);
}

void punish_contact(const Hit& hit, const Move& answer) {
  const Battler& user = hit.user;
  if (!hit.makes_contact || user.holds(Item::protective_pads)) return;
  if (answer.rule == beak_blast && !hit.target.has(Volatile::has_moved) && !hit.is_stopped())
    give_status_by_foe(user, Status::burn);
  // Up to generation 6, a move to which its target is immune never reaches the shield.
  if (hit.stopped_by != Cause::protect || (hit.matchup == 0 && user.generation() <= 6)) return;
  switch (answer.rule) {
    case baneful_bunker: return give_status_by_foe(user, Status::poison);
    case burning_bulwark: return give_status_by_foe(user, Status::burn);
    case kings_shield: return change_stage_by_foe(user, Stat::atk, user.generation() >= 8 ? -1 : -2);
    case obstruct: return change_stage_by_foe(user, Stat::def, -2);
    case silk_trap: return change_stage_by_foe(user, Stat::spe, -1);
    case spiky_shield: return take_indirect_damage(user, part_of_hp(user, 8));
    default: return;
  }
}

bool reaches_hidden(const Hit& hit, const Move& answer) {
  // Bulldoze shares Earthquake's rule, and Guillotine that of Fissure, but neither goes underground.
  const bool digs = answer.rule == dig && hit.is(earthquake, fissure, magnitude) && hit.move.type == Type::ground &&
                    !hit.has_secondary();
  const bool is_caught = digs || (answer.rule == dive && hit.is(surf)) || (answer.rule == fly && hit.is(gust));
  hit.target.mark(Mark::caught, is_caught);
  if (is_caught || (answer.rule == fly && hit.is(thunder, sky_uppercut, smack_down, thousand_arrows))) return true;
  return hit.user.has(Ability::no_guard) || hit.target.has(Ability::no_guard) || hit.user.has(Count::lock_on);
}

void note_for_counter(const Hit& hit, const Move& answer, int dealt) {
  const bool is_returned = answer.rule == metal_burst || (answer.rule == shell_trap && hit.is_physical()) ||
                           answer.rule == (hit.is_physical() ? counter : mirror_coat);
  if (is_returned && !hit.target.has(Volatile::has_moved))
    hit.target.now.marks.damage_to_return = static_cast<std::int16_t>(dealt);
}

}  // namespace tuxcalc::pokemon
