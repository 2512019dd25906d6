#include "tuxemon/design/duel.hpp"

#include <algorithm>

#include "tuxemon/design/hit.hpp"

// No technique of the design's changes anything but HP, so each side's progress is its own and the duel is a race.

namespace tuxcalc::tuxemon::design {
namespace {

using odds::Distribution;

/// The damage of each turn, which repeats from its start.
std::vector<Distribution> damage_by_turn(const std::vector<Hit>& hits, const odds::Policy& policy) {
  std::vector<Distribution> cycle;
  if (hits.empty()) return {Distribution::certain(0)};
  if (policy.tactic == odds::Tactic::strongest) cycle = {std::ranges::max(hits, {}, &Hit::mean).outcomes()};
  if (policy.tactic == odds::Tactic::order) {
    for (const int move : policy.order) cycle.push_back(hits[move].outcomes());
  }
  if (policy.tactic == odds::Tactic::random) {
    cycle.emplace_back();
    for (const Hit& hit : hits) cycle[0].add(hit.outcomes(), 1.0 / static_cast<double>(hits.size()));
  }
  if (!policy.opening) return cycle;

  std::vector<Distribution> turns{hits[*policy.opening].outcomes()};
  while (turns.size() < odds::max_turns) turns.push_back(cycle[(turns.size() - 1) % cycle.size()]);
  return turns;
}

odds::KnockoutCurve progress(const Rules& rules, const Duelist& user, const Monster& target,
                             const std::vector<double>& multipliers, int turns) {
  std::vector<Hit> hits;
  hits.reserve(user.techniques.size());
  for (const Technique& technique : user.techniques)
    hits.emplace_back(rules, Attack{user.monster, target, technique, multipliers});
  const int hp = target.hp.value_or(final_stats(target, rules.taste_scope).hp);
  return odds::knockout_curve(damage_by_turn(hits, user.policy), hp, turns);
}

Fraction speed_of(const Monster& monster, TasteScope scope) {
  return final_stats(monster, scope).speed * step_factor(monster.steps.speed);
}

Result<void> validate_side(const Rules& rules, const Duelist& duelist) {
  Checks checks;
  checks.part("", validate(duelist.monster, rules.taste_scope));
  checks.that(rules.chart.knows(duelist.monster.species.types), "species.types", ProblemCode::unsound);
  checks.length(duelist.techniques.size(), max_moves, "moves");
  for (const Technique& technique : duelist.techniques) checks.part("moves", validate(technique, rules.chart));
  return checks.result();
}

}  // namespace

Result<odds::DuelOdds> duel(const Rules& rules, const Duelist& a, const Duelist& b,
                            const std::vector<double>& multipliers) {
  Checks checks;
  checks.part("", validate(rules)).part("field", validate(multipliers));
  checks.part("a", validate_side(rules, a)).part("b", validate_side(rules, b));
  checks.that(a.policy.fits(static_cast<int>(a.techniques.size())), "policy.a", ProblemCode::unknown_move);
  checks.that(b.policy.fits(static_cast<int>(b.techniques.size())), "policy.b", ProblemCode::unknown_move);
  if (checks.failed()) return checks.failure();

  const auto by_a = progress(rules, a, b.monster, multipliers, odds::max_turns);
  const auto by_b = progress(rules, b, a.monster, multipliers, static_cast<int>(by_a.size()));
  const Fraction a_speed = speed_of(a.monster, rules.taste_scope);
  const Fraction b_speed = speed_of(b.monster, rules.taste_scope);
  return odds::race(by_a, by_b, a_speed == b_speed ? 0.5 : double(b_speed < a_speed));
}

}  // namespace tuxcalc::tuxemon::design
