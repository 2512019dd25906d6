#include "digest.hpp"
#include "tuxemon/game/attack.hpp"
#include "tuxemon/game/duel.hpp"
#include "tuxemon/game/samples.hpp"

namespace tuxcalc::testing {

using namespace tuxemon::game;

void digest_tuxemon_battle() {
  Random random{2};
  Digest attacks{"tuxemon attacks"};
  for (int i = 0; i < 300; ++i) attacks.add(attack(samples::random_matchup(random), {})->odds);

  Digest duels{"tuxemon duels"};
  for (int i = 0; i < 60; ++i) duels.add(duel(samples::random_matchup(random), {}, {})->turns);
}

}  // namespace tuxcalc::testing
