#include "tuxemon/food.hpp"

#include "support/check.hpp"

using namespace tuxcalc::tuxemon;
using enum Stat;

TEST_CASE("a Peppy, Dry tuxemon rates its food") {
  const Tastes eater{.warm = speed, .cold = dodge};
  CHECK(food_preference(eater, {speed, dodge}) == Preference::great);
  CHECK(food_preference(eater, {speed, melee}) == Preference::good);
  CHECK(food_preference(eater, {dodge, speed}) == Preference::terrible);
  CHECK(food_preference(eater, {dodge, melee}) == Preference::bad);
  CHECK(food_preference(eater, {melee, armour}) == Preference::average);
}

TEST_CASE("a match outranks an opposite") {
  CHECK(food_preference({speed, dodge}, {speed, speed}) == Preference::good);
}

TEST_CASE("absent tastes match nothing") { CHECK(food_preference({}, {}) == Preference::average); }
