#include "pokemon/working.hpp"

#include "pokemon/early/ledger.hpp"
#include "pokemon/hit/chances.hpp"
#include "pokemon/hit/openmon.hpp"
#include "pokemon/hit/power.hpp"
#include "pokemon/turn/use.hpp"

namespace tuxcalc::pokemon {
namespace {

void add_formula(Working& working, const Hit& hit) {
  const Terms terms{hit};
  const bool is_openmon = hit.user.battle.rules.formula == Formula::openmon;
  working.is_burned = terms.is_burned;
  working.critical_chance = critical_chance(hit);
  working.critical_factor = static_cast<double>(critical_factor(hit.user.generation())) / x1;
  working.stab = static_cast<double>(terms.stab) / x1;
  working.listed_power = working.power = hit.power;
  working.attack_stat = terms.attack.stat;
  working.attack_stage = terms.attack.stage;
  working.defence_stat = terms.defence.stat;
  working.defence_stage = terms.defence.stage;
  for (const Modifier& each : terms.modifiers.all()) {
    const double value = is_openmon ? real_factor(each).to_double() : static_cast<double>(each.factor) / x1;
    working.factors.push_back({part_of(each.slot), each.cause, value});
  }

  if (is_openmon) {
    const OpenmonDamage damage{hit, terms};
    working.attack = damage.attack.to_double();
    working.defence = damage.defence.to_double();
    working.base = damage.base.to_double();
    return;
  }
  const MainSeriesDamage damage{hit, terms};
  working.power = damage.power;
  working.attack = damage.attack;
  working.defence = damage.defence;
  working.base = damage.base;
}

}  // namespace

Working working_of(const Attack& attack) {
  const PreparedAttack prepared{attack};
  State state;
  const Hit hit = prepared.first_hit(state);
  Working working{.stopped_by = hit.stopped_by, .category = hit.category, .moves_first = hit.moves_first()};
  if (!hit.does_damage()) return working;

  working.is_fixed = fixed_damage(hit).has_value();
  working.is_critical = hit.is_critical;
  working.is_shielded = shield_cost(hit).has_value();
  working.may_endure = chance_to_endure(hit) > 0;
  if (!working.is_fixed) hit.user.is_early() ? early::add_formula(working, hit) : add_formula(working, hit);

  const odds::Span span = prepared.span(hit.is_critical);
  const auto of_hp_lost = [&](auto share) {
    const auto at = [&](double dealt) {
      return static_cast<double>(share(hit, static_cast<int>(std::min<double>(dealt, hit.target.now.hp))));
    };
    return odds::Span{at(span.min), at(span.max)};
  };
  working.recoil = of_hp_lost(recoil_from);
  working.drain = of_hp_lost(drain_from);
  return working;
}

}  // namespace tuxcalc::pokemon
