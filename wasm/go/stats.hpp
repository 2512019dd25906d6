#pragma once

#include "support/result.hpp"

namespace tuxcalc::go {

struct Triple {
  int attack = 0;
  int defense = 0;
  int stamina = 0;
  friend bool operator==(Triple, Triple) = default;
};

struct Individual {
  Triple base;
  Triple ivs;
  double level = 1;  ///< In steps of a half.
};

struct Stats {
  double attack = 0;
  double defense = 0;
  int hp = 0;
  int cp = 0;
};

inline constexpr int max_iv = 15;
inline constexpr int max_level = 55;  ///< Of the game's table.
inline constexpr int max_power_up_level = 50;
inline constexpr int max_buddy_level = 51;

/// Calls `visit` with each half level from `first` to `last`.
void each_level(double first, double last, auto visit) {
  for (auto halves = static_cast<int>(2 * first); halves <= 2 * last; ++halves) visit(halves / 2.0);
}

/// Calls `visit` with each spread whose IVs are all at least `floor`.
void each_spread(int floor, auto visit) {
  for (int attack = floor; attack <= max_iv; ++attack) {
    for (int defense = floor; defense <= max_iv; ++defense) {
      for (int stamina = floor; stamina <= max_iv; ++stamina) visit(Triple{attack, defense, stamina});
    }
  }
}

double cp_multiplier(double level);
Stats stats_of(const Individual& individual);

/// The least and the most that the game could show. They differ only on the very edge of a whole number.
struct Shown {
  int least = 0;
  int most = 0;
  bool has(int figure) const { return least <= figure && figure <= most; }
};

Shown shown_cp(const Individual& individual);

/// The formula's stats, and what the game could show in their place.
struct Readout {
  Stats stats;
  Shown cp;
  Shown hp;
};

Readout readout_of(Triple base, Triple ivs, double multiplier);

/// A gym's defender has twice its HP, doubled after rounding.
constexpr int gym_hp(int hp) { return 2 * hp; }

/// From 0 to 4 stars, by the sum of the IVs.
int appraisal_of(Triple ivs);

Result<void> validate_level(double level, int most = max_level);
Result<void> validate(Triple triple, int least, int most);
Result<void> validate(const Individual& individual);

}  // namespace tuxcalc::go
