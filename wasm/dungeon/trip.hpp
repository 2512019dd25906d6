#pragma once

#include <optional>
#include <vector>

#include "dungeon/food.hpp"

namespace tuxcalc::dungeon {

/// One kind of action, `count` times over.
struct Leg {
  Kind kind = Kind::step;
  int count = 1;
  int size = 1;  ///< A link's moves, or an Alliance's participants.
  Meal meal;
};

struct Start {
  Leader leader;
  double belly = 100;
  double size = 100;
  std::optional<int> hp;
};

/// The leader after `action` actions. Between two of these, Belly and HP change evenly.
struct Point {
  int action = 0;
  double belly = 0;
  int hp_lost = 0;
};

/// Actions are counted from 1.
struct TripReport {
  double belly = 0;
  double size = 0;
  int shown_belly = 0;
  double spent = 0;  ///< What the actions asked for, even of an empty Belly.
  int actions = 0;
  int hp_lost = 0;
  std::optional<int> hp;
  std::optional<int> empties_at;  ///< The first time; 0 if it starts empty.
  std::optional<int> faints_at;
  std::vector<int> warnings_at;  ///< As the early games' Belly falls under 20, and under 10.
  std::vector<int> forbidden;    ///< For each leg, the actions that an empty Belly forbade, and that were left out.
  std::vector<Point> points;
};

inline constexpr int max_legs = 500;
inline constexpr int max_actions = 100'000'000;
inline constexpr int max_meals_in_a_leg = 100;

/// Its work depends on the number of legs, and not on their lengths.
Result<TripReport> travel(const Start& start, const std::vector<Leg>& legs);

struct Provisions {
  double cost = 0;           ///< Of the steps alone.
  double shortfall = 0;      ///< How much of that the Belly lacks.
  std::optional<int> meals;  ///< Empty if this food cannot keep up.
};

inline constexpr int max_provisioned_steps = 10'000'000;

/// The fewest meals that keep the Belly from emptying over `steps`, each eaten at the last moment.
Result<Provisions> provisions_for(const Start& start, int steps, const Meal& meal);

}  // namespace tuxcalc::dungeon
