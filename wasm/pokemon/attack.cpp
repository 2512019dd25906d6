#include "pokemon/attack.hpp"

#include "pokemon/hit/chances.hpp"
#include "pokemon/hit/power.hpp"
#include "pokemon/repeated_use.hpp"
#include "pokemon/turn/entry.hpp"
#include "pokemon/turn/reactions.hpp"
#include "pokemon/turn/use.hpp"

namespace tuxcalc::pokemon {
namespace {

/// The damage of a use in which every hit takes its lowest roll and the hits are fewest, or the opposite.
double extreme_damage(const Approach& approach, bool is_critical, bool is_most) {
  const Attack& attack = approach.attack;
  // A move whose hits each check their accuracy has landed when all of them have.
  const odds::Assume landing{.hit = true, .hits = attack.assume.hits};
  NoLuck dice;
  State state;
  approach.first_hit(state);
  double total = 0;
  for (bool goes_on = true; goes_on;) {
    Hit hit{approach.battle, state, 0, attack.move};
    hit.is_critical = critical_chance(hit, {.critical = is_critical}) == 1;
    const odds::Span span = Damage{hit}.span();
    const double dealt = is_most ? span.max : span.min;
    total += dealt;
    after_hit(hit, dice);
    hit.target.now.hp = static_cast<std::int16_t>(std::max(1.0, hit.target.now.hp - dealt));
    const double another = chance_of_another(hit, state.hits_landed, landing);
    goes_on = is_most ? another > 0 : another == 1;
  }
  return total;
}

}  // namespace

Result<void> validate(const Rules& rules) { return Checks{}.range(rules.generation, 5, 9, "generation").result(); }

Result<void> validate(const Attack& attack) {
  Checks checks;
  checks.part("", validate(attack.rules))
      .part("attacker", validate(attack.attacker))
      .part("defender", validate(attack.defender));
  checks.part("move", validate(attack.move)).part("field", validate(attack.field));
  if (attack.assume.hits && !checks.failed()) {
    const Move& move = attack.move;
    const int least = move.flags.has(Flag::accuracy_per_hit) ? 1 : move.least_hits;
    // A move of one hit takes no notice, so that one pin can serve a whole set of moves.
    if (move.most_hits > 1) checks.range(*attack.assume.hits, least, move.most_hits, "assume.hits");
  }
  return checks.result();
}

void begin_use(const Battle& battle, State& state, const Move& move) {
  state.first_to_move = faster_side(battle, state).value_or(1);
  wind_up({battle, state, 0}, move);
}

Approach::Approach(const Attack& asked)
    : attack{asked},
      battle{asked.rules, asked.field, asked.attacker, asked.defender, false},
      opening{opening_state(battle)} {}

Hit Approach::first_hit(State& state) const {
  state = opening;
  state.fighters[1].hp = std::max<std::int16_t>(1, state.fighters[1].hp);
  begin_use(battle, state, attack.move);
  Hit hit{battle, state, 0, attack.move};
  if (!hit.is_stopped()) close_in(hit);
  hit.is_critical = critical_chance(hit, {.critical = attack.assume.critical.value_or(false)}) == 1;
  return hit;
}

odds::Span Approach::span(bool is_critical) const {
  State state;
  Hit hit = first_hit(state);
  if (!hit.does_damage()) return {};
  if (attack.move.most_hits > 1 || hit.is_doubled_by_parent()) {
    return {extreme_damage(*this, is_critical, false), extreme_damage(*this, is_critical, true)};
  }
  hit.is_critical = critical_chance(hit, {.critical = is_critical}) == 1;
  return Damage{hit}.span();
}

AttackReport report_on(const Attack& attack, RepeatedUse& solver, int uses) {
  const Approach approach{attack};
  State state;
  const Hit hit = approach.first_hit(state);
  AttackReport report{.rolls = Damage{hit}.rolls(),
                      .hp = approach.opening.fighters[1].hp,
                      .max_hp = hit.target.max_hp(),
                      .type = hit.type,
                      .effectiveness = hit.effectiveness,
                      .accuracy = odds::chance_unless_pinned(attack.assume.hit, accuracy_of(hit))};
  report.odds.hit = approach.span(false);
  if (hit.does_damage() && !fixed_damage(hit) && critical_chance(hit) > 0) report.odds.critical = approach.span(true);
  report.odds.knockout = solver.solve(approach, uses, &report.odds.outcomes);
  return report;
}

odds::AttackSummary summarise(const Attack& attack, RepeatedUse& solver) {
  const Approach approach{attack};
  return odds::summarise(approach.span(false), solver.solve(approach, odds::until_possible),
                         approach.battle.stats[1][Stat::hp]);
}

}  // namespace tuxcalc::pokemon
