#include "go/moveset.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

namespace tuxcalc::go {

using Catch::Approx;

TEST_CASE("Cycle DPS weighs each move by the time spent on it") {
  // F = 19, C = 48, f = 9, c = 20.
  CHECK(cycle_dps({19, 9, 1}, {120, 50, 2.5}) == Approx(28));
  // A full bar costs 105 here: 10.5 fast moves and the charged one deal 305 in 12.5 s.
  CHECK(cycle_dps({10, 10, 1}, {200, 100, 2}) == Approx(24.4));
  CHECK(cycle_dps({1, 0, 2}, {35, 0, 2}) == Approx(0.5));
}

TEST_CASE("Counts carry leftover energy over, up to 100") {
  CHECK(move_counts({.energy = 9}, {.energy = 40}) == std::vector{5, 4, 5});
  CHECK(move_counts({.energy = 13}, {.energy = 100}) == std::vector{8, 8, 8});
  CHECK(move_counts({.energy = 0}, {.energy = 40}).empty());
}

TEST_CASE("A second charged move is chosen for coverage, or as bait") {
  const auto second_of = [](const Move& one, const Move& other) {
    const MovesetQuery query{.user = {120, 120, Type::water},
                             .fast = {{Type::water, 4, 8, 2}},
                             .charged = {{Type::water, 110, 55}, one, other}};
    const Moveset best = rank_movesets(query, 1).front();
    CHECK(best.charged == 0);
    return best.second_charged;
  };
  CHECK(second_of({Type::water, 90, 55}, {Type::ice, 90, 55}) == 2);
  CHECK(second_of({Type::water, 66, 55}, {Type::water, 42, 35}) == 2);
}

}  // namespace tuxcalc::go
