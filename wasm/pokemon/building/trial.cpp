#include "pokemon/building/trial.hpp"

#include <utility>
#include "pokemon/hit/chances.hpp"
#include "pokemon/repeated_use.hpp"
#include "pokemon/steadiness.hpp"

namespace tuxcalc::pokemon {

Trial::Trial(Rules rules, const Monster& monster, const SpreadGoal& goal, RepeatedUse& solver)
    : goal_{&goal}, solver_{&solver}, attack_{rules, monster, goal.foe, goal.move, goal.field, goal.assume} {
  if (goal.aim != Aim::survive) return;
  std::swap(attack_.attacker, attack_.defender);
  std::swap(attack_.field.sides[0], attack_.field.sides[1]);
}

double Trial::chance_with(const Stats& values) {
  own().pinned = values;
  PreparedAttack prepared{attack_};
  if (goal_->aim == Aim::outspeed) return faster_side(prepared.battle, prepared.opening) == 0 ? 1 : 0;
  const double down = solver_->solve(prepared, goal_->uses).back();
  return goal_->aim == Aim::survive ? odds::honest_chance(1 - down, down < 1, down > 0) : down;
}

bool Trial::picks_boost() {
  return own().boosted_stat == Stat::hp && PreparedAttack{attack_}.opening.fighters[side()].boosted_stat != Stat::hp;
}

/// A figure that changes whenever the attack does.
double Trial::trace_of(const Stats& values) {
  own().pinned = values;
  const PreparedAttack prepared{attack_};
  State state;
  const Hit hit = prepared.first_hit(state);
  return prepared.span(false).max + accuracy_of(hit) / 2 + (hit.is_physical() ? 0.125 : 0);
}

/// Foul Play, Gyro Ball, Download and others read more than one stat. Rather than list them, it tries every mix of
/// very low and very high stats, and sees which make a difference.
StatSet Trial::stats_read(const Stats& lowest, const Stats& highest) {
  StatSet trainable;
  for (std::size_t stat = 0; stat < stat_count; ++stat) trainable[stat] = lowest.values[stat] < highest.values[stat];
  if (goal_->aim == Aim::outspeed) return trainable & StatSet{}.set(std::to_underlying(Stat::spe));

  std::array<double, std::size_t{1} << stat_count> traces{};
  StatSet reads;
  for (std::size_t corner = 0; corner < traces.size(); ++corner) {
    const StatSet is_high{corner};
    Stats values = is_high[0] ? highest : lowest;
    for (std::size_t stat = 1; stat < stat_count; ++stat) {
      if (trainable[stat]) values.values[stat] = is_high[stat] ? 2000 : 4;
    }
    traces[corner] = trace_of(values);
    for (std::size_t stat = 0; stat < stat_count; ++stat) {
      if (is_high[stat] && traces[corner] != traces[corner - (std::size_t{1} << stat)]) reads.set(stat);
    }
  }
  // The share of HP that hazards leave goes up and down by rounding, which the two ends need not show.
  const PreparedAttack prepared{attack_};
  const bool is_hurt = prepared.opening.fighters[side()].hp < highest[Stat::hp];
  if (goal_->aim == Aim::survive || is_hurt) reads.set(0);
  return reads & trainable;
}

bool Trial::can_bisect(Stat stat) const {
  if (goal_->aim == Aim::outspeed || stat == Stat::spe || !is_steady(attack_)) return false;
  return goal_->aim == Aim::knock_out || is_any(stat, Stat::def, Stat::spd);
}

Demand Trial::demand(const Stats& lowest, const Stats& highest) {
  Demand made{.test = [this](const Stats& values) { return is_met_by(values); },
              .reads = stats_read(lowest, highest),
              .cost = 200};
  for (const Stat stat : stats_after_hp) {
    const std::size_t place = std::to_underlying(stat);
    if (StatSet{made.reads}.reset(0) != StatSet{}.set(place) || !can_bisect(stat)) continue;
    made.steady = place;
    made.lowest = lowest[stat];
    made.highest = highest[stat];
  }
  return made;
}

}  // namespace tuxcalc::pokemon
