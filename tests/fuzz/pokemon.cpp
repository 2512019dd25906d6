#include <cstdlib>

#include "mutator.hpp"
#include "pokemon/building/speed.hpp"
#include "pokemon/building/spread.hpp"
#include "pokemon/duel/duel.hpp"
#include "pokemon/duel/replay.hpp"
#include "pokemon/learnset.hpp"
#include "pokemon/least_evs.hpp"
#include "pokemon/repeated_use.hpp"
#include "pokemon/samples.hpp"
#include "pokemon/type_chart.hpp"
#include "pokemon/working.hpp"
#include "terms.hpp"

using namespace tuxcalc::pokemon;
using namespace tuxcalc::testing;

namespace {

/// The samples keep to generations 5 to 9, and have no stat points.
Attack attack_of_any_era(Random& random) {
  Attack attack = samples::random_attack(random);
  if (random.one_in(3)) attack.rules = {random.between(1, 4)};
  if (attack.rules.formula == Formula::champions) {
    attack.rules.generation = 9;
    attack.attacker.has_stat_points = attack.defender.has_stat_points = true;
  }
  return attack;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Mutator fuzz{data, size};
  auto random = fuzz.random();
  const Attack attack = attack_of_any_era(random);
  Duel duel{attack.rules,
            {{{attack.attacker, {attack.move}}, {attack.defender, {samples::random_move(random)}}}},
            attack.field};
  // Short fights, unless the fuzzer says otherwise.
  for (Duelist& side : duel.sides) {
    side.monster.hp = std::min(10, stats_of(side.monster)[Stat::hp]);
    side.moves[0].pp = 2;
  }

  // As the bindings call them.
  const auto checked = +[](const Attack& asked) {
    if (!validate(asked)) return false;
    RepeatedUse solver;
    return report_on(asked, solver, 4).hp + summarise(asked, solver).uses + working_of(asked).power > 0;
  };
  const auto swept = +[](const Attack& asked, const std::vector<Species>& targets) {
    RepeatedUse solver;
    return sweep(asked, targets, solver);
  };
  // Whatever it finds is a legal spread that meets its goals.
  const auto spread = +[](SpreadQuestion asked) {
    // Long goals on many natures are slow under the sanitizers.
    for (SpreadGoal& goal : asked.goals) goal.uses = std::min(goal.uses, 1);
    const auto answer = find_spread(asked);
    if (!answer || !answer->spread) return false;
    if (answer->spread->total > training_of(asked.monster).total) std::abort();
    for (std::size_t goal = 0; goal < asked.goals.size(); ++goal) {
      if (answer->spread->chances[goal] < asked.goals[goal].chance) std::abort();
    }
    return true;
  };
  switch (fuzz.choose(11)) {
    case 0: fuzz.call(solve, duel, {}); break;
    case 1: fuzz.call(least_evs, attack, {}); break;
    case 2: fuzz.call(swept, attack, {attack.defender.species, attack.attacker.species}); break;
    case 3: fuzz.call(latest_moves, {{1, 0}, {5, 1}, {5, 0}}, 50); break;
    case 4: fuzz.call(effectiveness, {}, {}, 9); break;
    case 5: fuzz.call(spread, samples::random_question(attack, random)); break;
    case 6:
      for (Duelist& side : duel.sides) side.moves.push_back(samples::random_move(random));
      fuzz.call(briefly<Duel, solve>, duel, random_terms(random));
      break;
    case 7: fuzz.call(replay, duel, {{0, 0}, {0, 0}}); break;
    case 8: fuzz.call(speed_tiers, attack.rules, attack.attacker, {attack.defender}, attack.field); break;
    case 9: fuzz.call(chance_to_move_first, attack, samples::random_move(random)); break;
    default: fuzz.call(checked, attack); break;
  }
  return 0;
}
