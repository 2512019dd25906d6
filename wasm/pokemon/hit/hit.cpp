#include "pokemon/hit/hit.hpp"

#include "pokemon/early/generation.hpp"
#include "pokemon/hit/immunity.hpp"
#include "pokemon/hit/move_type.hpp"
#include "pokemon/hit/power.hpp"
#include "pokemon/turn/power_up.hpp"

namespace tuxcalc::pokemon {

Hit::Hit(const Battle& battle, State& state, int side, const Move& used)
    : user{battle, state, side},
      target{battle, state, 1 - side},
      move{as_used(user, used)},
      type{move.type},
      category{move.category},
      priority{priority_of(user, move)} {
  const bool breaks = has(Flag::ignores_ability) ||
                      user.has(Ability::mold_breaker, Ability::teravolt, Ability::turboblaze) ||
                      (category == Category::status && user.has(Ability::mycelium_might));
  target.is_ability_ignored =
      breaks && is_breakable(target.ability(), user.generation()) && !target.holds(Item::ability_shield);
  if (user.is_early()) {
    early::rules_of(user).settle(*this);
  } else {
    settle_kind(*this);
    settle_effectiveness(*this);
    stopped_by = obstacle_to(*this);
    power = power_of(*this);
  }
  if (does_damage() && power == 0 && !fixed_damage(*this)) stopped_by = Cause::move;
}

bool Hit::moves_first() const {
  user.battle.heed(Influence::attacker_spe);
  user.battle.heed(Influence::defender_spe);
  return user.state.first_to_move == user.side;
}

bool Hit::is_doubled_by_parent() const {
  return user.has(Ability::parental_bond) && move.most_hits == 1 && !is_spread && !has(Flag::no_parental_bond) &&
         !has(Flag::charge);
}

bool Hit::meets_substitute() const {
  using enum MoveRule;
  if (target.now.marks.substitute_hp == 0 || !has(Flag::aims_at_foe)) return false;
  if (user.generation() >= 6 && (has(Flag::sound) || user.has(Ability::infiltrator))) return false;
  return !is(attract, curse, defog, disable, encore, guard_swap, heart_swap, power_swap, psych_up, reflect_type,
             role_play, skill_swap, spectral_thief, spite, taunt, torment, bestow, foresight, hyperspace_fury, instruct,
             miracle_eye, powder, speed_swap);
}

int priority_of(const Battler& user, const Move& move) {
  const bool has_gale =
      user.has(Ability::gale_wings) && move.type == Type::flying && (user.generation() < 7 || user.is_unhurt());
  const bool is_prank = move.category == Category::status && user.has(Ability::prankster);
  const bool glides = move.rule == MoveRule::grassy_glide && user.on(Terrain::grassy);
  const bool is_triaged = user.has(Ability::triage) && move.flags.has(Flag::heal);
  return move.priority + int{has_gale} + int{is_prank} + int{glides} + 3 * int{is_triaged};
}

}  // namespace tuxcalc::pokemon
