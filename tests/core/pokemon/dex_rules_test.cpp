#include "pokemon/learnset.hpp"
#include "pokemon/move.hpp"
#include "pokemon/type_chart.hpp"
#include "support/check.hpp"

using namespace tuxcalc::pokemon;

TEST_CASE("a monster knows its four latest moves") {
  const std::vector<LevelUpMove> learnset{{0, 10}, {1, 11}, {5, 10}, {9, 12}, {14, 13}, {20, 14}, {25, 10}};
  CHECK(latest_moves(learnset, 8) == std::vector{10, 11});
  CHECK(latest_moves(learnset, 20) == std::vector{11, 12, 13, 14});
  // It has forgotten the first, and so learns it again.
  CHECK(latest_moves(learnset, 25) == std::vector{12, 13, 14, 10});
}

TEST_CASE("three PP Ups add three fifths") {
  CHECK(max_pp(5) == 8);
  CHECK(max_pp(7) == 11);
  CHECK(max_pp(40) == 64);
}

TEST_CASE("effectiveness multiplies every pair of types") {
  using enum Type;
  CHECK(effectiveness({ice}, {dragon, ground}, 9) == 4);
  CHECK(effectiveness({ground}, {steel, flying}, 9) == 0);
  CHECK(effectiveness({fighting, flying}, {grass, dark}, 9) == 4);
  CHECK(effectiveness({ghost}, {steel}, 5) == 0.5);
  CHECK(effectiveness({}, {ghost}, 9) == 1);
}
