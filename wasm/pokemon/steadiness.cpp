#include "pokemon/steadiness.hpp"

#include "pokemon/hit/power.hpp"
#include "pokemon/turn/reactions.hpp"

namespace tuxcalc::pokemon {
namespace {

/// Protosynthesis and Quark Drive move to whichever stat becomes the best.
bool picks_boost(const Battler& battler) {
  return battler.monster.boosted_stat == Stat::hp && battler.now.boosted_stat != Stat::hp;
}

}  // namespace

bool is_steady(const Attack& attack) {
  const PreparedAttack prepared{attack};
  State state;
  const Hit hit = prepared.first_hit(state);
  // A weaker hit can be the worse one to take, if it stops short of setting off a berry.
  if (reacts_at(hit.target, {Trigger::hp_changes}) || hit.target.has(Ability::anger_shell)) return false;
  if (last_hp_like(hit, 1) == 1 || hit.is(MoveRule::foul_play)) return false;
  // These weigh one stat against another.
  if (hit.user.has(Ability::download) || hit.is(MoveRule::shell_side_arm)) return false;
  if (picks_boost(hit.user) || picks_boost(hit.target)) return false;
  // Generations 1 and 2 quarter both stats once one passes 255, and wrap them at 1024.
  return !attack.attacker.has_dvs;
}

}  // namespace tuxcalc::pokemon
