#include "tuxemon/learnset.hpp"

#include "support/check.hpp"

using namespace tuxcalc::tuxemon;
using enum EvolutionStage;

TEST_CASE("example 28: a level 13 Rockitten knows the last four of its first five techniques") {
  const std::vector<LearnsetRow> rockitten{{0, 1}, {1, 1}, {2, 4}, {3, 7}, {4, 13}, {5, 28}};
  CHECK(known_techniques(rockitten, 13, basic) == std::vector{1, 2, 3, 4});
  CHECK(known_techniques(rockitten, 1, basic) == std::vector{0, 1});
}

TEST_CASE("rows for another method or stage are passed over, and none is sorted") {
  const std::vector<LearnsetRow> rows{{0, 9}, {1, 1, false}, {2, 1, true, stage2}, {3, 2, true, basic}};
  CHECK(known_techniques(rows, 10, basic) == std::vector{0, 3});
}

TEST_CASE("a repeat follows its first row, and is dropped after the cut") {
  const std::vector<LearnsetRow> rows{{0, 1}, {1, 1}, {2, 1}, {3, 1}, {3, 50}};
  CHECK(known_techniques(rows, 1, basic) == std::vector{1, 2, 3});
}
