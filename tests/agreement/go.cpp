#include "digest.hpp"
#include "go/base_stats.hpp"
#include "go/damage.hpp"
#include "go/iv_search.hpp"
#include "go/league.hpp"
#include "go/power_up.hpp"
#include "support/random.hpp"

namespace tuxcalc::testing {

using namespace go;

void digest_go() {
  Random random{72};
  const auto triple = [&](int least, int most) {
    return Triple{random.between(least, most), random.between(least, most), random.between(least, most)};
  };
  const auto type = [&] { return static_cast<Type>(random.between(1, 18)); };
  const auto fighter = [&] {
    return Fighter{{triple(20, 400), triple(0, max_iv), random.between(2, 100) / 2.0}, type(), {}, random.one_in(4)};
  };
  const auto base = [&] { return random.between(5, 200); };

  Digest stats{"go stats"};
  Digest attacks{"go attacks"};
  Digest costs{"go power-ups"};
  Digest fits{"go IV finder"};
  Digest ranks{"go ranks"};
  for (int i = 0; i < 300; ++i) {
    const Attack asked{fighter(), fighter(), type(), 1.0 * random.between(1, 150), random.one_in(2)};
    const Individual& own = asked.attacker.individual;
    const Stats shown = stats_of(own);
    const Triple derived = *derive_base_stats({base(), base(), base(), base(), base(), base()}, {});
    stats.add(shown.attack, shown.defense, shown.hp, shown.cp, derived.attack, derived.defense, derived.stamina);

    const AttackReport report = *attack(asked);
    attacks.add(report.damage, report.hits_to_knock_out, report.working.before_rounding);
    for (const Breakpoint& point : report.breakpoints) attacks.add(point.level, point.damage);

    const auto cost = cost_of({own.level, max_power_up_level, asked.attacker.is_shadow});
    if (costs.accepts(cost)) costs.add(cost->stardust, cost->candy, cost->xl_candy);

    if (i % 15 != 0) continue;
    Result<std::vector<int>> exact;
    each_fit({.base = own.base, .cp = shown.cp, .hp = shown.hp}, [&](const Fit& fit) {
      if (fit.is_within_rounding) return;
      exact->insert(exact->end(), {static_cast<int>(2 * fit.level), fit.ivs.attack, fit.ivs.defense, fit.ivs.stamina});
    });
    fits.add(exact);
    const Ranking ranking = *go::rank(own.base, own.ivs, {}, 200);
    for (const Entrant& entrant : ranking.best) ranks.add(entrant.product, entrant.stats.cp, entrant.rank);
  }
}

}  // namespace tuxcalc::testing
