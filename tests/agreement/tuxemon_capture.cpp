#include "digest.hpp"
#include "support/random.hpp"
#include "tuxemon/game/capture.hpp"
#include "tuxemon/game/iv_finder.hpp"

namespace tuxcalc::testing {

using namespace tuxemon;
using namespace tuxemon::game;

void digest_tuxemon_capture() {
  Random random{26};
  Digest digest{"tuxemon capture and IVs"};
  for (int i = 0; i < 500; ++i) {
    Monster monster{.shape = Stats::from([&](Stat) { return random.between(4, 8); }),
                    .level = random.between(1, max_level),
                    .ivs = Stats::from([&](Stat) { return random.between(0, max_iv); })};
    monster.cold[random.pick(all_stats)] = 0.9;
    monster.hp = random.between(1, permanent_stat(monster, Stat::hp));
    const CaptureOdds odds = *capture({.target = monster,
                                       .catch_rate = max_catch_rate * random.unit(),
                                       .lower_resistance = 0.5 + random.unit() / 2,
                                       .upper_resistance = 1 + random.unit() / 2,
                                       .has_bad_status = random.one_in(2),
                                       .rule = static_cast<BallRule>(random.between(0, 6)),
                                       .modifier = 2 * random.unit(),
                                       .matches = random.one_in(2)});
    for (const double value : {odds.chance, odds.expected_throws, odds.shake_limit}) digest.add(value);

    monster.pinned = permanent_stats(monster);
    const Stats ivs = *fitting_ivs({monster});
    for (const Stat stat : all_stats) digest.add(ivs[stat]);
  }
}

}  // namespace tuxcalc::testing
