#include "go/league.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace tuxcalc::go {
namespace {

std::optional<Entrant> entrant_with(Triple base, Triple ivs, const League& league) {
  const std::optional<double> highest = best_level(base, ivs, league);
  if (!highest) return std::nullopt;

  const double level = *highest;
  const Stats stats = stats_of({base, ivs, level});
  const double multiplier = cp_multiplier(level);
  // Whole numbers first, so that true ties come out exactly equal.
  const double whole = static_cast<double>((base.attack + ivs.attack) * (base.defense + ivs.defense)) * stats.hp;
  return Entrant{.ivs = ivs, .level = level, .stats = stats, .product = whole * (multiplier * multiplier)};
}

std::pair<double, double> merit(const Entrant& entrant) { return {entrant.product, entrant.stats.attack}; }

/// A stable merge sort. `std::stable_sort` would add 1 kB to the page's first load.
void sort_best_first(std::vector<Entrant>& all) {
  std::vector<Entrant> merged(all.size());
  const auto count = std::ssize(all);
  const auto at = [&](std::ptrdiff_t place) { return all.begin() + std::min(place, count); };
  for (std::ptrdiff_t run = 1; run < count; run *= 2) {
    for (std::ptrdiff_t start = 0; start < count; start += 2 * run)
      std::ranges::merge(at(start), at(start + run), at(start + run), at(start + (2 * run)), merged.begin() + start,
                         std::greater{}, merit, merit);
    all.swap(merged);
  }
}

}  // namespace

Result<void> validate(const League& league) {
  Checks checks;
  checks.range(league.cp_cap, 10, 99'999, "cpCap").part("levelCap", validate_level(league.level_cap));
  return checks.range(league.iv_floor, 0, max_iv, "ivFloor").result();
}

std::optional<double> best_level(Triple base, Triple ivs, const League& league) {
  // In half levels: `fits` is within the cap, and `too_high` is not.
  int fits = 1;
  int too_high = static_cast<int>(2 * league.level_cap) + 1;
  while (too_high - fits > 1) {
    const int middle = (fits + too_high) / 2;
    (stats_of({base, ivs, middle / 2.0}).cp <= league.cp_cap ? fits : too_high) = middle;
  }
  if (fits < 2) return std::nullopt;
  return fits / 2.0;
}

std::vector<Entrant> entrants(Triple base, const League& league) {
  std::vector<Entrant> all;
  each_spread(league.iv_floor, [&](Triple spread) {
    if (const auto entrant = entrant_with(base, spread, league)) all.push_back(*entrant);
  });
  sort_best_first(all);
  for (std::size_t place = 0; place < all.size(); ++place) {
    Entrant& entrant = all[place];
    const bool is_tied = place > 0 && merit(all[place - 1]) == merit(entrant);
    entrant.rank = is_tied ? all[place - 1].rank : static_cast<int>(place) + 1;
    entrant.share_of_best = entrant.product / all[0].product;
  }
  return all;
}

Result<Ranking> rank(Triple base, Triple ivs, const League& league, int best_count) {
  Checks checks;
  checks.part("species.baseStats", validate(base, 1, 999)).part("", validate(league));
  checks.part("ivs", validate(ivs, league.iv_floor, max_iv)).range(best_count, 0, 4096, "top");
  if (checks.failed()) return checks.failure();

  Ranking ranking;
  for (const Entrant& entrant : entrants(base, league)) {
    if (entrant.ivs == ivs) ranking.own = entrant;
    if (ranking.count++ < best_count) ranking.best.push_back(entrant);
  }
  return ranking;
}

}  // namespace tuxcalc::go
