#pragma once

#include <vector>

#include "dungeon/costs.hpp"

namespace tuxcalc::dungeon {

enum class Food : std::uint8_t {
  apple,
  banana,
  big_apple,
  huge_apple,
  golden_apple,
  grimy_food,
  chestnut,
  berry,
  oran_berry,
  gummi,
  own
};

/// How a Gummi's type stands to one of the eater's.
enum class GummiMatch : std::uint8_t { same, super_effective, neutral, resisted, no_effect };

struct Meal {
  Food food = Food::apple;
  std::vector<GummiMatch> matches;  ///< A Gummi's, for each of the eater's types.
  std::optional<double> restores;   ///< The user's own figures, in place of ours.
  std::optional<double> raises;
};

struct Stomach {
  Belly belly = 0;
  Belly size = 0;
};

struct Nourishment {
  Belly restores = 0;
  Belly raises = 0;  ///< The size, if it is eaten on a full Belly.
  bool always_raises = false;
};

inline constexpr int largest_size = 200;

/// A refusal names `restores` where the user must give that figure.
Result<Nourishment> nourishment_of(const Leader& leader, const Meal& meal);

/// Before the cost of the action itself.
Stomach after_eating(Stomach stomach, const Nourishment& nourishment);

}  // namespace tuxcalc::dungeon
