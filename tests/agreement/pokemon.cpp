#include "digest.hpp"
#include "pokemon/duel/duel.hpp"
#include "pokemon/least_evs.hpp"
#include "pokemon/repeated_use.hpp"
#include "pokemon/samples.hpp"
#include "pokemon/working.hpp"

namespace tuxcalc::testing {

using namespace pokemon;

namespace {

/// A short fight, since the sanitizers are slow.
Duel duel_from(const Attack& attack, Random& random) {
  Duel duel{attack.rules,
            {{{attack.attacker, {attack.move}}, {attack.defender, {samples::random_move(random)}}}},
            attack.field};
  for (Duelist& side : duel.sides) {
    side.monster.hp = std::min(20, stats_of(side.monster)[Stat::hp]);
    side.moves[0].pp = 2;
  }
  return duel;
}

void digest_rules(const std::string& name, Rules rules) {
  Random random{static_cast<std::uint32_t>(63 + rules.generation)};
  Digest attacks{name + " attacks"};
  Digest workings{name + " workings"};
  Digest rows{name + " sweep rows"};
  Digest spreads{name + " least EVs"};
  Digest duels{name + " duels"};
  RepeatedUse solver;
  for (int i = 0; i < 400; ++i) {
    Attack attack = samples::random_attack(random);
    attack.rules = rules;
    const AttackReport report = report_on(attack, solver, 3);
    attacks.add(report.odds, report.rolls, report.hp, report.max_hp, report.effectiveness, report.accuracy);
    const Working working = working_of(attack);
    workings.add(working.power, working.attack, working.defence, working.base, working.recoil, working.drain);
    for (const Factor& factor : working.factors) workings.add(factor.cause, factor.value);
    if (i % 4 == 0) rows.add(summarise(attack, solver));
    if (i % 20 != 0) continue;
    const auto found = least_evs(attack, {static_cast<Goal>(i / 20 % 2), 2, 0.5});
    if (spreads.accepts(found) && *found) spreads.add((*found)->evs.values, (*found)->chance);
    const auto verdict = solve(duel_from(attack, random), {});
    if (duels.accepts(verdict)) duels.add(verdict->odds);
  }
}

void digest_spreads() {
  Random random{17};
  Digest spreads{"pokemon spreads"};
  for (int i = 0; i < 100; ++i) {
    const Attack attack = samples::random_attack(random);
    const auto answer = find_spread(samples::random_question(attack, random));
    if (!spreads.accepts(answer)) continue;
    spreads.add(answer->clash, answer->alone, answer->is_complete);
    if (const auto& found = answer->spread) spreads.add(found->nature, found->evs.values, found->chances);
  }
}

}  // namespace

void digest_pokemon() {
  for (int generation = 1; generation <= 9; ++generation) {
    digest_rules("pokemon " + std::to_string(generation), {generation});
  }
  digest_rules("openmon", {.formula = Formula::openmon});
  digest_spreads();

  Random random{5};
  Digest stats{"pokemon and openmon stats"};
  for (int i = 0; i < 500; ++i) {
    Monster monster = samples::random_monster(random);
    for (int& iv : monster.ivs.values) iv = random.between(0, 31);
    for (int& ev : monster.evs.values) ev = random.between(0, 85);
    monster.raised = random.pick(stats_after_hp);
    monster.lowered = random.pick(stats_after_hp);
    stats.add(stats_of(monster).values);
  }
}

}  // namespace tuxcalc::testing
