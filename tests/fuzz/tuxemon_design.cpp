#include "mutator.hpp"
#include "terms.hpp"
#include "tuxemon/design/attack.hpp"
#include "tuxemon/design/duel.hpp"
#include "tuxemon/design/samples.hpp"
#include "tuxemon/design/training.hpp"

using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::design;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tuxcalc::testing::Mutator fuzz{data, size};
  auto random = fuzz.random();
  const Rules rules = random_rules(random);
  const Attack hit = random_attack(random);
  const Monster& monster = hit.attacker;
  const Duelist duelist{monster, {hit.technique}, {0}};
  const Duel duel{rules, random.one_in(2) ? std::vector{duelist} : std::vector{duelist, duelist}, {duelist}};
  switch (fuzz.choose(10)) {
    case 0: fuzz.call(attack, rules, hit); break;
    case 1: fuzz.call(attack_summary, rules, hit); break;
    case 2: fuzz.call(tuxcalc::testing::briefly<Duel, solve>, duel, tuxcalc::testing::random_terms(random)); break;
    case 3: fuzz.call(effectiveness, rules.chart, typeless, typeless); break;
    case 4: fuzz.call(profile, monster, {}); break;
    case 5: fuzz.call(growth, monster, {}); break;
    case 6: fuzz.call(experience_at, monster, 10, {}); break;
    case 7: fuzz.call(after_battle, monster, {hit.defender}, {}); break;
    case 8: fuzz.call(after_item, monster, {}, 5, 1, {}); break;
    default: fuzz.call(level_that_fits, monster.species, {}); break;
  }
  return 0;
}
