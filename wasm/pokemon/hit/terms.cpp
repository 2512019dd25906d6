#include "pokemon/hit/terms.hpp"

namespace tuxcalc::pokemon {
namespace {

StatTerm attack_of(const Hit& hit) {
  const Battler& source = hit.is(MoveRule::foul_play) ? hit.target : hit.user;
  Stat stat = hit.is_physical() ? Stat::atk : Stat::spa;
  if (hit.is(MoveRule::body_press)) stat = source.state.wonder_room > 0 ? Stat::spd : Stat::def;
  const int stage = hit.target.has(Ability::unaware) ? 0 : source.now.stages[stat];
  return {stat, source.raw(stat), hit.is_critical ? std::max(0, stage) : stage};
}

StatTerm defence_of(const Hit& hit) {
  const Stat stat = hit.hits_defence() ? Stat::def : Stat::spd;
  const bool is_ignored = hit.has(Flag::ignores_stages) || hit.user.has(Ability::unaware);
  int stage = is_ignored ? 0 : hit.target.now.stages[stat];
  // The main series ignores the stages that would weaken a critical hit; OpenMon ignores those under 0.
  if (hit.is_critical)
    stage = hit.user.battle.rules.formula == Formula::openmon ? std::max(0, stage) : std::min(0, stage);
  return {stat, hit.target.raw(stat), stage};
}

int stab_of(const Hit& hit) {
  const Battler& user = hit.user;
  const Type tera = user.tera();
  if (hit.is(Type::none)) return x1;
  const bool is_own_type = contains(user.now.types, hit.type);
  const bool becomes_type =
      user.has(Ability::protean, Ability::libero) && tera == Type::none && !user.has(Volatile::type_changed);
  const bool is_stellar = user.has_stellar_boost();
  if (is_stellar && !is_own_type) return x1_2;

  int stab = x1;
  if (is_own_type || becomes_type) stab += x0_5;
  if (is_stellar || (tera == hit.type && tera != Type::stellar)) stab += x0_5;
  if (user.has(Ability::adaptability) && user.is(hit.type)) stab += contains(user.now.types, tera) ? x0_25 : x0_5;
  return stab;
}

}  // namespace

Terms::Terms(const Hit& hit)
    : modifiers{hit},
      attack{attack_of(hit)},
      defence{defence_of(hit)},
      stab{stab_of(hit)},
      is_burned{hit.user.has(Status::burn) && hit.is_physical() && !hit.user.has(Ability::guts) &&
                (!hit.is(MoveRule::facade) || hit.user.generation() < 6)} {}

}  // namespace tuxcalc::pokemon
