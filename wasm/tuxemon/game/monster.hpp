#pragma once

#include <vector>

#include "support/result.hpp"
#include "tuxemon/type_chart.hpp"
#include "tuxemon/vocabulary.hpp"

/// Tuxemon as it ships. The game computes in doubles, so these rules do too, in the game's own order: exact
/// arithmetic would be off by one in places. Do not rearrange an expression here.
namespace tuxcalc::tuxemon::game {

inline constexpr int max_iv = 15;
inline constexpr int max_training_per_stat = 150;
inline constexpr int max_training_total = 300;
inline constexpr int max_shape = 30;
inline constexpr int max_custom = 999;
inline constexpr int max_taste_factor = 3;

using TasteFactors = PerStat<double>;
inline constexpr TasteFactors no_taste{1, 1, 1, 1, 1, 1};

struct Monster {
  Stats shape;
  Types types = typeless;
  int level = 1;
  Stats ivs;
  Stats training;
  Stats custom;  ///< Lasting boosts from a save; may be negative.
  TasteFactors cold = no_taste;
  TasteFactors warm = no_taste;
  Stats pinned;  ///< Stats read off a screen; 0 leaves one to the formula.
  std::optional<int> hp;
};

/// Python's `int` and `round`: toward zero, and to the nearest with a half going to the even neighbour.
int truncate(double value);
int round_half_even(double value);

int training_term(int points, int level);

/// These two expect a monster that `validate` accepts.
int permanent_stat(const Monster& monster, Stat stat);
Stats permanent_stats(const Monster& monster);

Result<void> validate(const Monster& monster);

/// The permanent stats, with the terms that make them up.
struct Profile {
  Stats from_shape;
  Stats from_training;
  Stats raw;
  Stats stats;
};

Result<Profile> profile(const Monster& monster);

/// Permanent stats at every level, without pins.
Result<std::vector<Stats>> growth(const Monster& monster);

}  // namespace tuxcalc::tuxemon::game
