#include "go/league_field.hpp"

#include <catch2/catch_approx.hpp>

#include "support/check.hpp"

using namespace tuxcalc::go;

namespace {

constexpr League master{.cp_cap = 99'999, .level_cap = 40};

Contender striker(Type type, std::vector<Move> charged = {}) {
  return {.base = {185, 185, 185},
          .first_type = type,
          .fast = {.type = type, .power = 10, .energy = 10, .turns = 2},
          .charged = std::move(charged)};
}

}  // namespace

TEST_CASE("a race between equals is rated 500") {
  const auto placings = strongest_in(master, {striker(Type::normal)}).value();
  REQUIRE(placings.size() == 1);
  CHECK(placings[0].score == Catch::Approx(500));
}

TEST_CASE("the winner of a race comes first, and each is rated between the race and its mirror") {
  // Water deals floor(7.8 × 1.6) + 1 = 13 and takes floor(7.8 × 0.625) + 1 = 5, so it rates 1000 − 500 × 5 / 13.
  const auto placings = strongest_in(master, {striker(Type::fire), striker(Type::water)}).value();
  REQUIRE(placings.size() == 2);
  CHECK(placings[0].contender == 1);
  CHECK(placings[0].score > 500);
  // Fire's weight all but vanishes, which leaves Water its mirror and Fire its loss.
  CHECK(placings[0].score == Catch::Approx(500).margin(2));
  CHECK(placings[1].score == Catch::Approx(500.0 * 5 / 13).margin(2));
}

TEST_CASE("a charged move counts only if there is time for it after the shield") {
  const Move blast{.power = 100, .energy = 50};
  const auto placings = strongest_in(master, {striker(Type::normal), striker(Type::normal, {blast})}).value();
  CHECK(placings[0].contender == 1);

  // 158 HP falls to 20 fast moves of 8, before a move that takes 100 of them is charged.
  Contender slow = striker(Type::normal, {{.power = 100, .energy = 100}});
  slow.fast.energy = 1;
  CHECK(strongest_in(master, {striker(Type::normal), slow}).value()[0].score == Catch::Approx(500));
}

TEST_CASE("what is over the cap at level 1 is left out, and an unsound move is refused") {
  CHECK(strongest_in({.cp_cap = 10}, {striker(Type::normal)}).value().empty());
  Contender timeless = striker(Type::normal);
  timeless.fast.turns = 0;
  CHECK_FALSE(strongest_in(master, {timeless}).has_value());
}
