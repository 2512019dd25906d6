#include "digest.hpp"
#include "tuxemon/design/duel.hpp"
#include "tuxemon/design/samples.hpp"
#include "tuxemon/design/training.hpp"

namespace tuxcalc::testing {

using namespace tuxemon;
using namespace tuxemon::design;

void digest_tuxemon_design() {
  Random random{1};
  Digest stats{"tuxemon-design stats and caps"};
  Digest attacks{"tuxemon-design attacks"};
  Digest rows{"tuxemon-design sweep rows"};
  Digest duels{"tuxemon-design duels"};
  Digest best_play{"tuxemon-design best play"};
  Digest training{"tuxemon-design training"};
  for (int i = 0; i < 500; ++i) {
    const Rules rules = random_rules(random);
    const Attack input = random_attack(random);
    const Profile figures = *profile(input.attacker, rules.taste_scope);
    stats.add(figures.stats, figures.stepped_stats, figures.caps.total, figures.caps.per_stat);
    attacks.add(attack(rules, input)->odds);
    rows.add(attack_summary(rules, input));
    const Duelist a{input.attacker, {input.technique}, {0}};
    const Duelist b{input.defender, {{.power = 0.2}}, {0}};
    if (i % 10 == 0) {
      const auto verdict = solve({rules, {a}, {b}}, {});
      if (duels.accepts(verdict)) duels.add(verdict->odds);
    }
    if (i % 50 == 0) {
      const odds::Policy best{odds::Tactic::best};
      best_play.add(solve({rules, {a, b}, {b, a}}, {{best, i % 100 == 0 ? best : odds::Policy{}}, 0.002}));
    }

    const Stat raised = random.pick(all_stats);
    const ItemGain gain = *after_item(input.attacker, raised, random.between(1, 60), i, rules.taste_scope);
    training.add(gain.experience, gain.expected_loss);
    training.add(after_battle(input.attacker, {input.defender}, rules.taste_scope)->experience);
  }
}

}  // namespace tuxcalc::testing
