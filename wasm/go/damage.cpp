#include "go/damage.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "pokemon/type_chart.hpp"

namespace tuxcalc::go {
namespace {

using enum Type;

/// In the order of `Weather`.
constexpr std::array<EnumSet<Type>, 8> favoured{{{},
                                                 {fire, grass, ground},
                                                 {water, electric, bug},
                                                 {normal, rock},
                                                 {fairy, fighting, poison},
                                                 {dragon, flying, psychic},
                                                 {ice, steel},
                                                 {dark, ghost}}};

constexpr double stage_factor(int stage) { return (4.0 + std::max(0, stage)) / (4 + std::max(0, -stage)); }

Working working_of(const Attack& attack) {
  constexpr std::array friendships{1.0, 1.03, 1.05, 1.07, 1.1, 1.12};
  constexpr std::array mega_boosts{1.0, 1.1, 1.3};
  const auto& [user, target] = std::tie(attack.attacker, attack.defender);
  Working working{
      .attack = stats_of(user.individual).attack * (user.is_shadow ? 1.2 : 1) * stage_factor(user.stage),
      .defense = stats_of(target.individual).defense * (target.is_shadow ? 0.8333333 : 1) * stage_factor(target.stage),
      .stab = pokemon::contains({user.first_type, user.second_type}, attack.type) ? 1.2 : 1,
      .effectiveness = effectiveness(attack.type, target.first_type, target.second_type),
      .battle_bonus = attack.is_trainer_battle ? 1.3 : 1,
      .weather = favoured[std::to_underlying(attack.weather)].has(attack.type) ? 1.2 : 1,
      .friendship = friendships[std::to_underlying(attack.friendship)],
      .mega_boost = mega_boosts[std::to_underlying(attack.mega_boost)],
      .charge = (1 + std::to_underlying(attack.charge)) / 4.0,
  };
  const double multipliers = working.stab * working.effectiveness * working.battle_bonus * working.weather *
                             working.friendship * working.mega_boost * working.charge;
  working.before_rounding = 0.5 * attack.power * working.attack / working.defense * multipliers;
  return working;
}

int damage_of(const Attack& attack) {
  if (attack.is_shielded) return 1;
  const int damage = static_cast<int>(working_of(attack).before_rounding) + 1;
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

double effectiveness(Type attack, Type first, Type second) {
  const auto against = [&](Type defence) {
    const double in_main_series = pokemon::matchup(attack, defence, 9);
    // What is immune there resists twice here.
    return in_main_series == 0 ? 0.390625 : in_main_series < 1 ? 0.625 : in_main_series > 1 ? 1.6 : 1;
  };
  return against(first) * against(second);
}

Result<AttackReport> attack(const Attack& attack) {
  return validate(attack).transform([&] {
    const int own_hp = stats_of(attack.defender.individual).hp;
    AttackReport report{
        .damage = damage_of(attack), .hp = attack.defends_gym ? gym_hp(own_hp) : own_hp, .working = working_of(attack)};
    report.hits_to_knock_out = (attack.hp_left.value_or(report.hp) + report.damage - 1) / report.damage;
    const double exact = report.working.before_rounding;
    report.is_borderline = exact > 0.5 && std::abs(exact - std::round(exact)) < exact * 2e-7;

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
