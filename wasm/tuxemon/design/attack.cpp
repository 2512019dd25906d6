#include "tuxemon/design/attack.hpp"

#include <algorithm>

namespace tuxcalc::tuxemon::design {
namespace {

constexpr Fraction critical_factor{3, 2};
constexpr double usual_critical_chance = 1.0 / 8;
constexpr int lowest_roll = 85;
constexpr int highest_roll = 115;

Fraction hundredths(double value) { return Fraction::from_decimal(value, 100); }

Fraction base_power(const Technique& technique) {
  if (technique.range == Range::special) return 0;
  return Fraction::from_decimal(technique.power, 1000) / (technique.scale == PowerScale::game ? 6 : 1);
}

Fraction type_factor(const TypeChart& chart, Types attack, Types defence) {
  return chart.product<Fraction>(attack, defence, [](double entry) { return hundredths(entry).reduced(); });
}

odds::RoundedRoll roll_around(Fraction centre) { return {centre, lowest_roll, highest_roll}; }

/// One attack, worked out as far as the roll.
class Hit {
 public:
  Hit(const Rules& rules, const Attack& attack) : input_{attack} {
    const Stats defender = final_stats(attack.defender, rules.taste_scope);
    max_hp_ = defender.hp;
    if (const auto contest = contest_of(attack.technique.range)) {
      const Stats attacker = final_stats(attack.attacker, rules.taste_scope);
      attack_ = attacker[contest->attack] * step_factor(attack.attacker.steps[contest->attack]);
      defence_ = defender[contest->defence] * step_factor(attack.defender.steps[contest->defence]);
    }
    type_ = type_factor(rules.chart, attack.technique.types, attack.defender.species.types);

    const int level = attack.attacker.level;
    centre_ = level * attack_ * base_power(attack.technique) * (level + 100) * type_ / defence_;
    centre_ = centre_ / hundredths(rules.damage_divisor);
    for (const double multiplier : attack.multipliers) centre_ = centre_ * hundredths(multiplier);
  }

  int max_hp() const { return max_hp_; }
  int hp() const { return input_.defender.hp.value_or(max_hp_); }
  odds::RoundedRoll normal() const { return roll_around(centre_); }
  odds::RoundedRoll critical() const { return roll_around(centre_ * critical_factor); }
  double critical_chance() const { return input_.technique.critical_chance.value_or(usual_critical_chance); }
  bool can_be_critical() const {
    return Fraction{} < centre_ && (critical_chance() > 0 || input_.assume.critical == true);
  }

  odds::Distribution outcomes() const {
    const double lands = odds::chance_unless_pinned(input_.assume.hit, input_.technique.accuracy);
    const double is_critical = odds::chance_unless_pinned(input_.assume.critical, critical_chance());
    odds::Distribution all;
    all.add(0, 1 - lands);
    all.add(normal().distribution(hp()), lands * (1 - is_critical));
    all.add(critical().distribution(hp()), lands * is_critical);
    all.settle_if_certain();
    return all;
  }

  Working working() const {
    const auto contest = contest_of(input_.technique.range);
    return {.level = input_.attacker.level,
            .attack_stat = contest.transform([](Contest stats) { return stats.attack; }),
            .attack = attack_.to_double(),
            .power = base_power(input_.technique).to_double(),
            .level_plus_100 = input_.attacker.level + 100,
            .type = type_.to_double(),
            .defence_stat = contest.transform([](Contest stats) { return stats.defence; }),
            .defence = defence_.to_double(),
            .before_roll = centre_.to_double(),
            .critical_chance = critical_chance(),
            .critical_factor = critical_factor.to_double(),
            .roll = {lowest_roll / 100.0, highest_roll / 100.0}};
  }

 private:
  const Attack& input_;
  int max_hp_ = 0;
  Fraction attack_ = 1;
  Fraction defence_ = 1;
  Fraction type_;
  Fraction centre_;
};

/// These limits keep the formula's numerator within 128 bits, and damage within a double's whole numbers.
Result<void> validate(const Rules& rules, const Attack& attack) {
  Checks checks;
  checks.part("", validate(rules)).part("move", validate(attack.technique, rules.chart));
  checks.part("attacker", validate(attack.attacker, rules.taste_scope));
  checks.part("defender", validate(attack.defender, rules.taste_scope));
  checks.that(rules.chart.knows(attack.defender.species.types), "defender.species.types", "must be in the type chart");
  checks.that(std::ssize(attack.multipliers) <= max_multipliers, "field.multipliers", "can hold at most 3");
  for (const double multiplier : attack.multipliers) checks.range(multiplier, 0, 10, "field.multipliers");
  checks.that(attack.assume.hits.value_or(1) == 1, "assume.hits", "must be 1, since every technique strikes once");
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

Result<void> validate(const Technique& technique, const TypeChart& chart) {
  const double most_power = technique.scale == PowerScale::game ? 3 : 0.5;
  Checks checks;
  checks.that(technique.power >= 0 && technique.power <= most_power, "power", "must be a Base Power from 0% to 50%");
  checks.that(chart.knows(technique.types), "types", "must be in the type chart");
  checks.range(technique.accuracy, 0, 1, "accuracy")
      .range(technique.critical_chance.value_or(0), 0, 1, "criticalChance");
  return checks.result();
}

Result<AttackReport> attack(const Rules& rules, const Attack& attack) {
  return validate(rules, attack).transform([&] {
    const Hit hit{rules, attack};
    odds::AttackOdds odds{.hit = hit.normal().span(), .outcomes = hit.outcomes()};
    if (hit.can_be_critical()) odds.critical = hit.critical().span();
    odds.knockout = odds::knockout_curve(odds.outcomes, hit.hp());
    return AttackReport{std::move(odds), hit.working()};
  });
}

Result<odds::AttackSummary> attack_summary(const Rules& rules, const Attack& attack) {
  return validate(rules, attack).transform([&] {
    const Hit hit{rules, attack};
    const auto curve = odds::knockout_curve(hit.outcomes(), hit.hp(), odds::until_possible);
    return odds::summarise(hit.normal().span(), curve, hit.max_hp());
  });
}

}  // namespace tuxcalc::tuxemon::design
