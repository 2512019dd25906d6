#include "support/check.hpp"
#include "tuxemon/game/samples.hpp"

using namespace tuxcalc::testing;
using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::game;
using namespace tuxcalc::tuxemon::game::samples;

namespace {

/// The worked examples list stats in the game's order.
Stats listed(int armour, int dodge, int hp, int melee, int ranged, int speed) {
  return {hp, melee, armour, ranged, dodge, speed};
}

int tasted(int raw, double cold, double warm) {
  const Monster monster{.shape = dragon,
                        .custom = {.melee = raw - 48},
                        .cold = taste(Stat::melee, cold),
                        .warm = taste(Stat::melee, warm)};
  return permanent_stat(monster, Stat::melee);
}

}  // namespace

TEST_CASE("example 1: a plain hunter") {
  CHECK(permanent_stats({.shape = hunter, .level = 5}) == listed(48, 96, 60, 96, 48, 84));
}

TEST_CASE("example 2: IVs, training and tastes") {
  CHECK(profile(trained_hunter())->raw == listed(84, 172, 110, 180, 80, 150));
  CHECK(permanent_stats(trained_hunter()) == listed(84, 172, 110, 198, 80, 135));
}

TEST_CASE("example 3: a landrace at its peak") {
  const Monster landrace{.shape = listed(8, 4, 8, 8, 4, 4),
                         .level = 100,
                         .ivs = {15, 15, 15, 15, 15, 15},
                         .training = {.hp = 150, .melee = 150},
                         .cold = taste(Stat::ranged, 0.9),
                         .warm = taste(Stat::melee, 1.1)};
  CHECK(permanent_stats(landrace) == listed(871, 443, 1021, 1123, 399, 443));
}

TEST_CASE("example 4: doubles make the training term one short for exactly six pairs") {
  std::vector<std::pair<int, int>> short_by_one;
  for (int level = 1; level <= max_level; ++level) {
    for (int points = 0; points <= max_training_per_stat; ++points) {
      if (training_term(points, level) != points * level / 100) short_by_one.emplace_back(points, level);
    }
  }
  CHECK(short_by_one ==
        std::vector<std::pair<int, int>>{{100, 29}, {100, 57}, {50, 58}, {100, 58}, {90, 70}, {150, 82}});
  CHECK(training_term(100, 29) == 28);
  CHECK(training_term(100, 50) == 50);
}

TEST_CASE("example 5: tastes round a half to even, where the double is a half") {
  CHECK(std::array{tasted(105, 0.9, 1), tasted(115, 0.9, 1), tasted(125, 0.9, 1)} == std::array{94, 104, 112});
  CHECK(std::array{tasted(35, 1, 1.1), tasted(55, 1, 1.1), tasted(75, 1, 1.1)} == std::array{38, 61, 82});
  CHECK(std::array{tasted(90, 1, 1.05), tasted(110, 1, 1.05)} == std::array{94, 116});
}

TEST_CASE("example 6: the cold taste goes first") { CHECK(tasted(105, 0.9, 1.1) == 103); }

TEST_CASE("example 29: custom boosts") {
  Monster monster{.shape = listed(2, 3, 5, 4, 1, 2), .level = 5, .custom = listed(1, 0, 2, 0, 0, 3)};
  CHECK(permanent_stats(monster) == listed(25, 36, 62, 48, 12, 27));
  monster.level = 50;
  monster.training.armour = 100;
  CHECK(permanent_stats(monster).armour == 165);
}

TEST_CASE("example 30: tastes on round figures") {
  CHECK(tasted(100, 0.9, 1) == 90);
  CHECK(tasted(20, 1, 1.1) == 22);
}

TEST_CASE("a bad game monster is refused by field") {
  CHECK(refused_field(profile({.shape = hunter, .ivs = {.speed = 16}})) == "ivs.speed");
  CHECK(refused_field(profile({.shape = hunter, .training = {150, 150, 1}})) == "training");
  CHECK(refused_field(profile({.shape = hunter, .custom = {.hp = -40}})) == "custom.hp");
}
