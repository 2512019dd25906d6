#pragma once

#include <vector>

#include "odds/summary.hpp"
#include "tuxemon/design/monster.hpp"

namespace tuxcalc::tuxemon::design {

inline constexpr int max_damage_divisor = 10'000;
inline constexpr int max_multipliers = 3;

/// The design's Base Power runs from 0 to 0.5; the shipped game's power, from 0 to 3.
enum class PowerScale : std::uint8_t { design, game };

struct Technique {
  Range range = Range::melee;
  double power = 0;
  PowerScale scale = PowerScale::design;
  Types types = typeless;
  double accuracy = 1;
  std::optional<double> critical_chance;
};

struct Rules {
  TypeChart chart;
  TasteScope taste_scope = TasteScope::stat;
  double damage_divisor = 1;
};

struct Attack {
  Monster attacker;
  Monster defender;
  Technique technique;
  std::vector<double> multipliers;
  odds::Assume assume;
};

/// The factors of the damage formula, in its order.
struct Working {
  int level = 0;
  std::optional<Stat> attack_stat;
  double attack = 0;
  double power = 0;
  int level_plus_100 = 0;
  double type = 0;
  std::optional<Stat> defence_stat;
  double defence = 0;
  double before_roll = 0;
  double critical_chance = 0;
  double critical_factor = 0;
  odds::Span roll;
};

struct AttackReport {
  odds::AttackOdds odds;
  Working working;
};

double base_power_of(const Technique& technique);
Result<double> effectiveness(const TypeChart& chart, Types attack, Types defence);

Result<void> validate(const Rules& rules);
Result<void> validate(const std::vector<double>& multipliers);
Result<void> validate(const Technique& technique, const TypeChart& chart);

Result<AttackReport> attack(const Rules& rules, const Attack& attack);

/// Stops at the first use that can knock out.
Result<odds::AttackSummary> attack_summary(const Rules& rules, const Attack& attack);

}  // namespace tuxcalc::tuxemon::design
