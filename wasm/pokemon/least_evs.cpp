#include "pokemon/least_evs.hpp"

#include <numeric>
#include "pokemon/repeated_use.hpp"
#include "pokemon/steadiness.hpp"
#include "pokemon/working.hpp"

namespace tuxcalc::pokemon {

Result<std::optional<Spread>> least_evs(const Attack& attack, Target target) {
  Checks checks;
  checks.part("", validate(attack)).range(target.uses, 1, 10, "uses");
  checks.that(target.chance > 0 && target.chance <= 1, "chance", ProblemCode::no_chance);
  if (checks.failed()) return checks.failure();

  const bool defends = target.goal == Goal::survive;
  const Working working = working_of(attack);
  const Stat read = defends ? working.defence_stat : working.attack_stat;
  const Stat stat = read == Stat::spd && attack.defender.has_dvs ? Stat::spa : read;
  Attack trial = attack;
  Monster& trained = defends ? trial.defender : trial.attacker;
  Stats& evs = trained.evs;
  evs[stat] = 0;
  if (defends) evs[Stat::hp] = 0;
  const Training caps = training_of(trained);
  const int spare = caps.total - std::accumulate(evs.values.begin(), evs.values.end(), 0);
  const int most = target.may_free ? 2 * caps.per_stat : spare;

  RepeatedUse solver;
  Stats last_values;
  double last_chance = 0;
  const auto chance_with = [&](int in_hp, int in_stat) {
    evs[stat] = in_stat;
    if (defends) evs[Stat::hp] = in_hp;
    if (trial.defender.hp > stats_of(trial.defender)[Stat::hp]) return 0.0;
    // Below level 100, several amounts in a row buy the same stat.
    const Stats values = stats_of(trained);
    if (values.values == last_values.values) return last_chance;
    last_values = values;
    const double down = solver.solve(PreparedAttack{trial}, target.uses).back();
    last_chance = defends ? odds::honest_chance(1 - down, down < 1, down > 0) : down;
    return last_chance;
  };

  // More HP can hurt, by a berry's threshold or a rounding, so every amount of it is tried.
  const bool stops_at_failure = is_steady(attack);
  std::optional<Spread> best;
  int best_total = most + 1;
  for (int in_hp = 0; in_hp <= (defends ? caps.per_stat : 0); in_hp += caps.step) {
    int in_stat = std::min(caps.per_stat, best_total - in_hp - (best ? 0 : 1));
    for (in_stat -= in_stat % caps.step; in_stat >= 0 && in_hp + in_stat <= most; in_stat -= caps.step) {
      const double chance = chance_with(in_hp, in_stat);
      if (chance < target.chance && stops_at_failure) break;
      if (chance < target.chance) continue;
      best = {evs, stat, chance, std::max(0, in_hp + in_stat - spare)};
      best_total = in_hp + in_stat;
    }
  }
  return best;
}

}  // namespace tuxcalc::pokemon
