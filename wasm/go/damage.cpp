#include "go/damage.hpp"

#include <algorithm>

namespace tuxcalc::go {
namespace {

Working working_of(const Attack& attack) {
  return hit(body_of(attack.attacker), body_of(attack.defender), attack.type, attack.power,
             {attack.is_trainer_battle, attack.attacker.stage, attack.defender.stage, attack.weather, attack.friendship,
              attack.mega_boost, attack.charge});
}

int damage_of(const Attack& attack) {
  if (attack.is_shielded) return 1;
  const int damage = working_of(attack).damage();
  return attack.is_dodged ? std::max(1, damage / 4) : damage;
}

Result<void> validate(const Attack& attack) {
  Checks checks;
  checks.part("attacker", validate(attack.attacker.individual)).part("defender", validate(attack.defender.individual));
  checks.range(attack.power, 0, 999, "move.power").range(attack.hp_left.value_or(1), 1, 9999, "defender.hp");
  checks.range(attack.attacker.stage, -4, 4, "attacker.stages.attack")
      .range(attack.defender.stage, -4, 4, "defender.stages.defense");

  const auto only_in_gyms = [&](bool is_set, std::string_view field) {
    checks.that(!is_set || !attack.is_trainer_battle, field, ProblemCode::gyms_only);
  };
  const auto only_with_trainers = [&](bool is_set, std::string_view field) {
    checks.that(!is_set || attack.is_trainer_battle, field, ProblemCode::trainers_only);
  };
  only_in_gyms(attack.weather != Weather::none, "field.weather");
  only_in_gyms(attack.friendship != Friendship::none, "field.friendship");
  only_in_gyms(attack.mega_boost != MegaBoost::none, "field.megaBoost");
  only_in_gyms(attack.is_dodged, "field.dodged");
  only_in_gyms(attack.defends_gym, "defender.gymDefender");
  only_with_trainers(attack.charge != Charge::excellent, "field.charge");
  only_with_trainers(attack.is_shielded, "field.shielded");
  only_with_trainers(attack.attacker.stage != 0, "attacker.stages.attack");
  only_with_trainers(attack.defender.stage != 0, "defender.stages.defense");
  return checks.result();
}

}  // namespace

Body body_of(const Fighter& fighter) {
  const Stats stats = stats_of(fighter.individual);
  return {stats.attack, stats.defense, fighter.first_type, fighter.second_type, fighter.is_shadow};
}

Result<AttackReport> attack(const Attack& attack) {
  return validate(attack).transform([&] {
    const int own_hp = stats_of(attack.defender.individual).hp;
    AttackReport report{
        .damage = damage_of(attack), .hp = attack.defends_gym ? gym_hp(own_hp) : own_hp, .working = working_of(attack)};
    report.hits_to_knock_out = (attack.hp_left.value_or(report.hp) + report.damage - 1) / report.damage;
    report.is_borderline = report.working.is_borderline();

    Attack grown = attack;
    each_level(1, max_buddy_level, [&](double level) {
      grown.attacker.individual.level = level;
      const int damage = damage_of(grown);
      if (report.breakpoints.empty() || damage > report.breakpoints.back().damage)
        report.breakpoints.push_back({level, damage});
    });
    return report;
  });
}

}  // namespace tuxcalc::go
