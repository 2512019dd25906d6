#include "digest.hpp"
#include "go/league.hpp"
#include "support/random.hpp"

namespace tuxcalc::testing {

void digest_go() {
  Random random{72};
  Digest digest{"go ranks"};
  for (int i = 0; i < 20; ++i) {
    const go::Triple base{random.between(20, 400), random.between(20, 400), random.between(20, 400)};
    const go::Ranking ranking = *go::rank(base, {}, {}, 200);
    for (const go::Entrant& entrant : ranking.best) digest.add(entrant.product + entrant.stats.cp);
  }
}

}  // namespace tuxcalc::testing
