#include "go/league.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace tuxcalc::go {
namespace {

std::optional<Entrant> entrant_with(Triple base, Triple ivs, const League& league) {
  // In half levels: `fits` is within the cap, and `too_high` is not.
  int fits = 1;
  int too_high = static_cast<int>(2 * league.level_cap) + 1;
  while (too_high - fits > 1) {
    const int middle = (fits + too_high) / 2;
    (stats_of({base, ivs, middle / 2.0}).cp <= league.cp_cap ? fits : too_high) = middle;
  }
  if (fits < 2) return std::nullopt;

  const double level = fits / 2.0;
  const Stats stats = stats_of({base, ivs, level});
  const double multiplier = cp_multiplier(level);
  // Whole numbers first, so that true ties come out exactly equal.
  const double whole = static_cast<double>((base.attack + ivs.attack) * (base.defense + ivs.defense)) * stats.hp;
  return Entrant{.ivs = ivs, .level = level, .stats = stats, .product = whole * (multiplier * multiplier)};
}

std::pair<double, double> merit(const Entrant& entrant) { return {entrant.product, entrant.stats.attack}; }

}  // namespace

Result<Ranking> rank(Triple base, Triple ivs, const League& league, int best_count) {
  Checks checks;
  checks.part("species.baseStats", validate(base, 1, 999)).range(league.cp_cap, 10, 99'999, "cpCap");
  checks.part("levelCap", validate_level(league.level_cap)).range(league.iv_floor, 0, max_iv, "ivFloor");
  checks.part("ivs", validate(ivs, league.iv_floor, max_iv)).range(best_count, 0, 4096, "top");
  if (checks.failed()) return checks.failure();

  std::vector<Entrant> all;
  each_spread(league.iv_floor, [&](Triple spread) {
    if (const auto entrant = entrant_with(base, spread, league)) all.push_back(*entrant);
  });
  std::ranges::stable_sort(all, std::greater{}, merit);

  Ranking ranking{.count = static_cast<int>(all.size())};
  for (int place = 0; place < ranking.count; ++place) {
    Entrant& entrant = all[place];
    entrant.rank = place > 0 && merit(all[place - 1]) == merit(entrant) ? all[place - 1].rank : place + 1;
    entrant.share_of_best = entrant.product / all[0].product;
    if (entrant.ivs == ivs) ranking.own = entrant;
    if (place < best_count) ranking.best.push_back(entrant);
  }
  return ranking;
}

}  // namespace tuxcalc::go
