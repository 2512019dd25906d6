#include "digest.hpp"
#include "tuxemon/design/samples.hpp"
#include "tuxemon/design/training.hpp"

namespace tuxcalc::testing {

using namespace tuxemon;
using namespace tuxemon::design;

void digest_tuxemon_design() {
  Random random{1};
  Digest attacks{"tuxemon-design attacks"};
  Digest training{"tuxemon-design stats and items"};
  for (int i = 0; i < 500; ++i) {
    const Rules rules = random_rules(random);
    const Attack input = random_attack(random);
    attacks.add(attack(rules, input)->odds);

    const Stat raised = random.pick(all_stats);
    const ItemGain gain = *after_item(input.attacker, raised, random.between(1, 60), i, rules.taste_scope);
    for (const Stat stat : all_stats) {
      training.add(final_stats(input.attacker, rules.taste_scope)[stat]);
      training.add(gain.experience[stat]);
      training.add(gain.expected_loss[stat]);
    }
  }
}

}  // namespace tuxcalc::testing
