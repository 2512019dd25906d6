#include "tuxemon/design/attack.hpp"

#include "tuxemon/design/hit.hpp"

namespace tuxcalc::tuxemon::design {
namespace {

/// These limits keep the formula's numerator within 128 bits, and damage within a double's whole numbers.
Result<void> validate_attack(const Rules& rules, const Attack& attack) {
  Checks checks;
  checks.part("", validate(rules)).part("move", validate(attack.technique, rules.chart));
  checks.part("attacker", validate(attack.attacker, rules.taste_scope));
  checks.part("defender", validate(attack.defender, rules.taste_scope));
  checks.that(rules.chart.knows(attack.defender.species.types), "defender.species.types", ProblemCode::unsound);
  checks.part("field", validate(attack.multipliers));
  checks.range(attack.assume.hits.value_or(1), 1, 1, "assume.hits");
  return checks.result();
}

}  // namespace

double base_power_of(const Technique& technique) { return base_power(technique).to_double(); }

Result<double> effectiveness(const TypeChart& chart, Types attack, Types defence) {
  return chart.validate(attack, defence).transform([&] { return type_factor(chart, attack, defence).to_double(); });
}

Result<void> validate(const Rules& rules) {
  Checks checks;
  checks.part("chart", rules.chart.validate()).range(rules.damage_divisor, 1, max_damage_divisor, "damageDivisor");
  return checks.result();
}

Result<void> validate(const std::vector<double>& multipliers) {
  Checks checks;
  checks.length(multipliers.size(), max_multipliers, "multipliers");
  for (const double multiplier : multipliers) checks.range(multiplier, 0, 10, "multipliers");
  return checks.result();
}

Result<void> validate(const Technique& technique, const TypeChart& chart) {
  const double most_power = technique.scale == PowerScale::game ? 3 : 0.5;
  Checks checks;
  checks.between(technique.power, 0, most_power, 0, "power");
  checks.that(chart.knows(technique.types), "types", ProblemCode::unsound);
  checks.range(technique.accuracy, 0, 1, "accuracy")
      .range(technique.critical_chance.value_or(0), 0, 1, "criticalChance");
  return checks.result();
}

Result<AttackReport> attack(const Rules& rules, const Attack& attack) {
  return validate_attack(rules, attack).transform([&] {
    const Hit hit{rules, attack};
    odds::AttackOdds odds{.hit = hit.span(), .critical = hit.critical_span(), .outcomes = hit.outcomes()};
    odds.knockout = odds::knockout_curve(odds.outcomes, hit.hp());
    return AttackReport{std::move(odds), hit.working()};
  });
}

Result<odds::AttackSummary> attack_summary(const Rules& rules, const Attack& attack) {
  return validate_attack(rules, attack).transform([&] {
    const Hit hit{rules, attack};
    const auto curve = odds::knockout_curve(hit.outcomes(), hit.hp(), odds::until_possible);
    return odds::summarise(hit.span(), curve, hit.max_hp());
  });
}

}  // namespace tuxcalc::tuxemon::design
