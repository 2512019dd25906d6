#include "tuxemon/game/battle/formulas.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace tuxcalc::tuxemon::game {
namespace {

double stage_factor(int stage) { return stage >= 0 ? (2 + stage) / 2.0 : 2.0 / (2 - stage); }

double operate(int stat, const StatChange& change) {
  switch (change.operation) {
    case Operation::add: return stat + change.value;
    case Operation::subtract: return stat - change.value;
    case Operation::multiply: return stat * change.value;
    case Operation::divide: return stat / change.value;
    default: return stat;
  }
}

}  // namespace

int battle_stat(int permanent, int stage, int flat) {
  return std::max(1, truncate(permanent * stage_factor(stage)) + flat);
}

int flat_amount(int permanent, const StatChange& change) {
  if (change.operation == Operation::step) return 0;
  return std::max(1, round_half_even(operate(permanent, change))) - permanent;
}

double type_multiplier(const TypeChart& chart, Types attack, Types defence) {
  return std::clamp(chart.product(attack, defence, std::identity{}), 0.25, 4.0);
}

int damage_of(const Strike& strike) {
  const double user_strength = static_cast<double>(strike.attack) * (strike.level + 7);
  const double move_strength = strike.power * (strike.type * strike.items);
  return std::max(0, truncate(user_strength * move_strength / std::max(1, strike.defence)));
}

int spread_damage(int damage) { return truncate(damage * 0.75); }

int healing_of(int recipient_level, double healing_power, double factor) {
  return truncate((7 + recipient_level * healing_power) * factor);
}

double daylight_factor(std::span<const int> hours, int hour, int shape_hp) {
  const int start = hours[0];
  const auto after_start = [start](int time) { return time < start ? time + 24 : time; };
  const int end = after_start(hours[2]);
  const int now = after_start(hour);
  if (now >= end) return 0;

  const double window = end - start;
  double distance = std::abs(now - after_start(hours[1]));
  if (distance > window / 2) distance = window - distance;
  const double from_peak = distance / (window / 2);
  return std::max(0.0, (shape_hp / 2.0) * (1 - from_peak * from_peak));
}

int speed_score(int speed, int dodge, int tier) {
  return truncate(std::max(1.0, speed * (1 + 0.25 * tier)) + dodge * 0.01);
}

int shared_life(EffectKind method, Health first, Health second) {
  const double hp = first.hp;
  const double other_hp = second.hp;
  if (method == EffectKind::life_share_geometric) return truncate(std::sqrt(hp * other_hp));
  if (method == EffectKind::life_share_simple) return truncate((hp + other_hp) / 2);
  return truncate((hp * first.max_hp + other_hp * second.max_hp) / (first.max_hp + second.max_hp));
}

int status_amount(const Status& status, int max_hp, Types types) {
  if (status.behaviour != Behaviour::poisoned) return max_hp / status.divisor;
  return truncate(static_cast<double>(max_hp) / status.divisor * status_multiplier(status, types));
}

double status_multiplier(const Status& status, Types types) {
  std::optional<double> weakest;
  for (const auto& [element, multiplier] : status.type_multipliers) {
    if (has_type(types, element)) weakest = std::min(weakest.value_or(multiplier), multiplier);
  }
  return weakest.value_or(1);
}

}  // namespace tuxcalc::tuxemon::game
