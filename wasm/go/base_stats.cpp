#include "go/base_stats.hpp"

#include <algorithm>

namespace tuxcalc::go {
namespace {

/// To the nearest integer, with a half going up.
constexpr int rounded(int numerator, int denominator) { return (2 * numerator + denominator) / (2 * denominator); }

Triple scaled(const MainSeriesStats& stats, int percent) {
  const int attack = rounded(7 * std::max(stats.atk, stats.spa) + std::min(stats.atk, stats.spa), 4);
  const int defense = rounded(5 * std::max(stats.def, stats.spd) + 3 * std::min(stats.def, stats.spd), 4);
  const int speed = 425 + stats.spe;       // In 500ths.
  const int stamina = 7 * stats.hp + 200;  // In quarters. It is rounded down, unless it is reduced.
  return {rounded(attack * speed * percent, 500 * 100), rounded(defense * speed * percent, 500 * 100),
          percent == 100 ? stamina / 4 : rounded(stamina * percent, 4 * 100)};
}

bool is_too_strong(const MainSeriesStats& stats) {
  return stats_of({scaled(stats, 100), {max_iv, max_iv, max_iv}, 40}).cp > 4000;
}

Result<void> validate(const MainSeriesStats& stats) {
  const auto [least, most] = std::minmax({stats.hp, stats.atk, stats.def, stats.spa, stats.spd, stats.spe});
  return Checks{}.range(least, 1, 255, "baseStats").range(most, 1, 255, "baseStats").result();
}

}  // namespace

Result<Triple> derive_base_stats(const MainSeriesStats& stats, const std::optional<MainSeriesStats>& normal_form) {
  return Checks{}.part("", validate(stats)).part("", validate(normal_form.value_or(stats))).result().transform([&] {
    if (normal_form) return scaled(stats, is_too_strong(*normal_form) ? 97 : 100);
    return scaled(stats, is_too_strong(stats) ? 91 : 100);
  });
}

}  // namespace tuxcalc::go
