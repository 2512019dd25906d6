#include "digest.hpp"
#include "go/base_stats.hpp"
#include "go/damage.hpp"
#include "go/duel/duel.hpp"
#include "go/iv_search.hpp"
#include "go/league.hpp"
#include "go/power_up.hpp"
#include "support/random.hpp"

namespace tuxcalc::testing {

using namespace go;

namespace {

void digest_duels() {
  Random random{16};
  const auto type = [&] { return static_cast<Type>(random.between(1, 18)); };
  const auto charged = [&] {
    ChargedMove made{{type(), 5.0 * random.between(8, 24), 5 * random.between(7, 12)}};
    made.is_form_move = random.one_in(2);
    if (random.one_in(2)) return made;
    made.move.buff_chance = random.one_in(2) ? 1 : 0.3;
    made.move.self.defense = random.between(-2, 1);
    made.move.foe.attack = random.between(-1, 0);
    return made;
  };
  const auto duelist = [&] {
    Duelist made{.individual = {{random.between(150, 200), 170, 200}, {}, 20},
                 .first_type = type(),
                 .fast = {type(), 1.0 * random.between(4, 12), random.between(5, 12), random.between(1, 5)},
                 .charged = {charged(), charged()},
                 .hp = random.between(30, 110),
                 .energy = random.between(0, 80),
                 .shields = random.between(0, 2),
                 .blade_base = {272, 97, 155}};
    if (random.one_in(4)) made.changer = static_cast<FormChanger>(random.between(1, 4));
    if (random.one_in(3)) made.policy.tactic = static_cast<DuelTactic>(random.between(1, 3));
    return made;
  };

  Digest duels{"go duels"};
  for (int i = 0; i < 60; ++i) {
    const DuelReport report = *duel({{duelist(), duelist()}, 1500, 0.001});
    const auto& [odds, gap, ratings] = report.course;
    duels.add(odds.win, odds.draw, odds.unresolved, odds.mean_turns, gap, ratings[0], ratings[1], report.line_chance);
    for (const DuelEvent& event : report.timeline) duels.add(event.turn, event.side, event.damage, event.share);
  }
}

}  // namespace

void digest_go() {
  digest_duels();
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
