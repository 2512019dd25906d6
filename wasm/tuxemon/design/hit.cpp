#include "tuxemon/design/hit.hpp"

namespace tuxcalc::tuxemon::design {
namespace {

constexpr Fraction critical_factor{3, 2};
constexpr double usual_critical_chance = 1.0 / 8;
constexpr int lowest_roll = 85;
constexpr int highest_roll = 115;

Fraction hundredths(double value) { return Fraction::from_decimal(value, 100); }

odds::RoundedRoll roll_around(Fraction centre) { return {centre, lowest_roll, highest_roll}; }

}  // namespace

Fraction base_power(const Technique& technique) {
  if (technique.range == Range::special) return 0;
  return Fraction::from_decimal(technique.power, 1000) / (technique.scale == PowerScale::game ? 6 : 1);
}

Fraction type_factor(const TypeChart& chart, Types attack, Types defence) {
  return chart.product<Fraction>(attack, defence, [](double entry) { return hundredths(entry).reduced(); });
}

Hit::Hit(const Rules& rules, const Attack& attack) {
  const auto& [attacker, defender, technique, multipliers, assume] = attack;
  const auto stepped = [&](const Monster& monster, Stat stat) {
    return final_stat(monster, stat, rules.taste_scope) * step_factor(monster.steps[stat]);
  };
  const auto contest = contest_of(technique.range);
  const Fraction offence = contest ? stepped(attacker, contest->attack) : 1;
  const Fraction defence = contest ? stepped(defender, contest->defence) : 1;
  const Fraction power = base_power(technique);
  const Fraction type = type_factor(rules.chart, technique.types, defender.species.types);

  centre_ =
      attacker.level * offence * power * (attacker.level + 100) * type / defence / hundredths(rules.damage_divisor);
  for (const double multiplier : multipliers) centre_ = centre_ * hundredths(multiplier);

  working_ = {.level = attacker.level,
              .attack_stat = contest.transform([](Contest stats) { return stats.attack; }),
              .attack = offence.to_double(),
              .power = power.to_double(),
              .level_plus_100 = attacker.level + 100,
              .type = type.to_double(),
              .defence_stat = contest.transform([](Contest stats) { return stats.defence; }),
              .defence = defence.to_double(),
              .before_roll = centre_.to_double(),
              .critical_chance = technique.critical_chance.value_or(usual_critical_chance),
              .critical_factor = critical_factor.to_double(),
              .roll = {lowest_roll / 100.0, highest_roll / 100.0}};
  lands_ = odds::chance_unless_pinned(assume.hit, technique.accuracy);
  is_critical_ = odds::chance_unless_pinned(assume.critical, working_.critical_chance);
  max_hp_ = final_stat(defender, Stat::hp, rules.taste_scope);
  hp_ = defender.hp.value_or(max_hp_);
}

odds::Span Hit::span() const { return roll_around(centre_).span(); }

std::optional<odds::Span> Hit::critical_span() const {
  if (centre_ == 0 || (working_.critical_chance == 0 && is_critical_ == 0)) return std::nullopt;
  return roll_around(centre_ * critical_factor).span();
}

odds::Distribution Hit::outcomes() const {
  odds::Distribution all;
  all.add(0, 1 - lands_);
  all.add(roll_around(centre_).distribution(hp_), lands_ * (1 - is_critical_));
  all.add(roll_around(centre_ * critical_factor).distribution(hp_), lands_ * is_critical_);
  all.settle_if_certain();
  return all;
}

double Hit::mean() const { return lands_ * working_.before_roll * (1 + is_critical_ * (working_.critical_factor - 1)); }

}  // namespace tuxcalc::tuxemon::design
