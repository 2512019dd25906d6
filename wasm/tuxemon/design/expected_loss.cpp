#include "tuxemon/design/expected_loss.hpp"

#include <bit>
#include <vector>

// Following every spread of points would take about points^4 states. But a draw's chance depends only on how many
// stats are still alive, so it is enough to follow which stats have run dry. A draw that empties no stat is left
// blank, and is given to a stat later: when that stat runs dry, or at the end.

namespace tuxcalc::tuxemon::design {
namespace {

using StatSet = unsigned;
constexpr StatSet set_count = 1U << all_stats.size();
constexpr StatSet bit_of(Stat stat) { return 1U << std::to_underlying(stat); }

double choose(int n, int k) {
  if (k > n) return 0;
  double ways = 1;
  for (int i = 1; i <= k; ++i) ways = ways * (n - k + i) / i;
  return ways;
}

int points_in(StatSet set, Stats held) {
  int points = 0;
  for (const Stat stat : all_stats) points += (set & bit_of(stat)) != 0 ? held[stat] : 0;
  return points;
}

/// For each set of stats still alive after `points` draws, the weight of the ways to it, blanks not yet given out.
std::array<double, set_count> survivor_weights(Stats held, int points) {
  StatSet start = 0;
  for (const Stat stat : all_stats) start |= held[stat] > 0 ? bit_of(stat) : 0;
  std::array<double, set_count> weights{};
  weights[start] = 1;

  for (int drawn = 0; drawn < points; ++drawn) {
    std::array<double, set_count> next{};
    for (StatSet alive = 1; alive < set_count; ++alive) {
      if (weights[alive] == 0) continue;
      const double each = weights[alive] / std::popcount(alive);
      const int blanks = drawn - points_in(~alive, held);
      next[alive] += each;
      for (const Stat stat : all_stats) {
        if ((alive & bit_of(stat)) != 0) next[alive ^ bit_of(stat)] += each * choose(blanks, held[stat] - 1);
      }
    }
    weights = next;
  }
  return weights;
}

/// The ways to give `blanks` draws to the `alive` stats without emptying one, each counted once for every point
/// that `counted` loses in it.
double ways_times_loss(Stats held, StatSet alive, int blanks, Stat counted) {
  std::vector<double> ways(blanks + 1);
  ways[0] = 1;
  for (const Stat stat : all_stats) {
    if ((alive & bit_of(stat)) == 0) continue;
    for (int total = blanks; total >= 0; --total) {
      double sum = 0;
      double places = 1;
      for (int taken = 0; taken < held[stat] && taken <= total; ++taken) {
        sum += ways[total - taken] * places * (stat == counted ? taken : 1);
        places = places * (total - taken) / (taken + 1);
      }
      ways[total] = sum;
    }
  }
  const bool ran_dry = (alive & bit_of(counted)) == 0;
  return ways[blanks] * (ran_dry ? held[counted] : 1);
}

}  // namespace

PerStat<double> expected_loss(Stats held, int points) {
  const auto weights = survivor_weights(held, points);
  return PerStat<double>::from([&](Stat stat) {
    double mean = 0;
    for (StatSet alive = 0; alive < set_count; ++alive) {
      if (weights[alive] == 0) continue;
      mean += weights[alive] * ways_times_loss(held, alive, points - points_in(~alive, held), stat);
    }
    return mean;
  });
}

}  // namespace tuxcalc::tuxemon::design
