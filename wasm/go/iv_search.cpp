#include "go/iv_search.hpp"

#include <array>
#include <cmath>
#include <utility>

namespace tuxcalc::go {
namespace {

struct Source {
  int floor;
  int least_level;
  int most_level;
  int level_step;  ///< Between the levels that it gives; 0 for any half level.
};

/// In the order of `Origin`. Purifying adds 2 to each IV, and raises the level to at least 25.
constexpr std::array sources = std::to_array<Source>({
    {0, 1, max_buddy_level, 0},   // Unknown
    {0, 1, 30, 1},                // Wild
    {4, 6, 35, 1},                // Weather-boosted
    {10, 20, 25, 5},              // Raid
    {10, 1, 20, 1},               // Egg
    {10, 15, 15, 1},              // Research
    {10, 1, max_buddy_level, 0},  // League reward
    {6, 20, 25, 5},               // Shadow raid
    {1, 1, max_buddy_level, 0},   // Trades, from Good Friend to lucky
    {2, 1, max_buddy_level, 0},
    {3, 1, max_buddy_level, 0},
    {5, 1, max_buddy_level, 0},
    {12, 1, max_buddy_level, 0},
    {2, 25, max_buddy_level, 0},  // Purified
});

bool allows(const Reading& reading, double level) {
  const Source& source = sources[std::to_underlying(reading.origin)];
  if (reading.level) return level == *reading.level;
  if (level < source.least_level || level > max_buddy_level) return false;
  if (!reading.is_as_caught || source.level_step == 0) return true;
  return level <= source.most_level && std::fmod(level - source.least_level, source.level_step) == 0;
}

}  // namespace

int iv_floor(Origin origin) { return sources[std::to_underlying(origin)].floor; }

Result<std::vector<int>> fitting_spreads(const Reading& reading) {
  Checks checks;
  checks.part("species.baseStats", validate(reading.base, 1, 999)).range(reading.cp, 10, 99'999, "cp");
  checks.range(reading.hp.value_or(10), 10, 999, "hp").range(reading.stars.value_or(0), 0, 4, "stars");
  checks.part("level", validate_level(reading.level.value_or(1)));
  if (checks.failed()) return checks.failure();

  const int floor = iv_floor(reading.origin);
  std::vector<int> fits;
  each_level(1, max_level, [&](double level) {
    const auto cp_with = [&](int iv) { return stats_of({reading.base, {iv, iv, iv}, level}).cp; };
    if (!allows(reading, level) || reading.cp < cp_with(floor) || reading.cp > cp_with(max_iv)) return;
    each_spread(floor, [&](Triple ivs) {
      const Stats stats = stats_of({reading.base, ivs, level});
      if (stats.cp != reading.cp || stats.hp != reading.hp.value_or(stats.hp)) return;
      if (reading.stars && appraisal_of(ivs) != *reading.stars) return;
      fits.insert(fits.end(), {static_cast<int>(2 * level), ivs.attack, ivs.defense, ivs.stamina});
    });
  });
  return fits;
}

}  // namespace tuxcalc::go
