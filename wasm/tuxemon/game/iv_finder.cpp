#include "tuxemon/game/iv_finder.hpp"

#include <algorithm>
#include <bit>
#include <string>

namespace tuxcalc::tuxemon::game {
namespace {

int stat_with(Reading reading, Stat stat, int iv) {
  reading.pinned = {};
  reading.ivs[stat] = iv;
  return permanent_stat(reading, stat);
}

bool fits(const Reading& reading, Stat stat, int iv) {
  return reading.pinned[stat] == 0 || reading.pinned[stat] == stat_with(reading, stat, iv);
}

int ivs_for(const Reading& reading, Stat stat) {
  int ivs = 0;
  for (int iv = 0; iv <= max_iv; ++iv) ivs |= int{fits(reading, stat, iv)} << iv;
  return ivs;
}

Stats ivs_without(const Readings& readings, const Reading* left_out) {
  return Stats::from([&](Stat stat) {
    int ivs = every_iv;
    for (const Reading& reading : readings) {
      if (&reading != left_out) ivs &= ivs_for(reading, stat);
    }
    return ivs;
  });
}

int nearest_fitting_level(Reading reading, const Stats& allowed) {
  const int typed = reading.level;
  for (int distance = 1; distance < max_level; ++distance) {
    for (const int level : {typed - distance, typed + distance}) {
      if (level < 1 || level > max_level) continue;
      reading.level = level;
      const auto has_iv = [&](Stat stat) { return (ivs_for(reading, stat) & allowed[stat]) != 0; };
      if (std::ranges::all_of(all_stats, has_iv)) return level;
    }
  }
  return 0;
}

/// The fewest points that `asked` has if `iv` is to fit every reading, or −1. Points are never lost as levels rise.
int training_needed(const Readings& readings, const Reading& asked, Stat stat, int iv) {
  int held = 0;
  int needed = 0;
  for (int level = 1; level <= max_level; ++level) {
    for (const Reading& reading : readings) {
      if (reading.level != level) continue;
      Reading trained = reading;
      int& points = trained.training[stat];
      points = std::max(points, held);
      while (points <= max_training_per_stat && !fits(trained, stat, iv)) ++points;
      if (points > max_training_per_stat) return -1;
      held = points;
      if (&reading == &asked) needed = points;
    }
  }
  return needed;
}

Doubt doubt_about(const Readings& readings, const Reading& reading) {
  const Stats allowed = ivs_without(readings, &reading);
  Doubt doubt{.level = nearest_fitting_level(reading, allowed)};
  for (const Stat stat : all_stats) {
    if (const auto ivs = static_cast<unsigned>(allowed[stat])) {
      doubt.least[stat] = stat_with(reading, stat, std::countr_zero(ivs));
      doubt.most[stat] = stat_with(reading, stat, std::bit_width(ivs) - 1);
    }
    // The highest IV that can fit needs the fewest points.
    int& points = doubt.training[stat];
    points = -1;
    for (int iv = max_iv; iv >= 0 && points < 0; --iv) points = training_needed(readings, reading, stat, iv);
  }
  return doubt;
}

Result<void> validate_readings(const Readings& readings) {
  Checks checks;
  checks.length(readings.size(), max_readings, "readings");
  for (int index = 0; const Reading& reading : readings) {
    checks.part("readings." + std::to_string(index++), validate(reading));
  }
  return checks.result();
}

}  // namespace

Result<Stats> fitting_ivs(const Readings& readings) {
  return validate_readings(readings).transform([&] { return ivs_without(readings, nullptr); });
}

Result<std::vector<Doubt>> doubts(const Readings& readings) {
  return validate_readings(readings).transform([&] {
    std::vector<Doubt> each(readings.size());
    std::ranges::transform(readings, each.begin(), [&](const Reading& one) { return doubt_about(readings, one); });
    return each;
  });
}

}  // namespace tuxcalc::tuxemon::game
