#include "odds/knockout.hpp"

#include <cmath>

#include "support/check.hpp"

using namespace tuxcalc::odds;
using namespace tuxcalc::testing;

namespace {

Distribution uniform(int least, int most) {
  Distribution distribution;
  for (int value = least; value <= most; ++value) distribution.add(value, 1.0 / (most - least + 1));
  return distribution;
}

}  // namespace

TEST_CASE("dice against 7 HP") {
  const KnockoutCurve curve = knockout_curve(uniform(1, 6), 7);
  REQUIRE(curve.size() == 7);
  CHECK(curve[0] == 0);
  CHECK_THAT(curve[1], near(21.0 / 36));
  CHECK_THAT(curve[2], near(196.0 / 216));
  CHECK(curve[6] == 1);
  CHECK(first_knockout(curve).uses == 2);
}

TEST_CASE("a move that can miss is never certain, though doubles would round it to 1") {
  const KnockoutCurve curve = knockout_curve(uniform(0, 1), 1);
  REQUIRE(curve.size() == max_uses);
  CHECK_THAT(curve[9], near(1 - std::pow(0.5, 10)));
  CHECK(curve.back() < 1);
}

TEST_CASE("a chance too small for a double is still not 0") {
  Distribution rare;
  rare.add(0, 1 - 1e-9);
  rare.add(1, 1e-9);
  const KnockoutCurve curve = knockout_curve(rare, 100);
  CHECK(curve[98] == 0);
  CHECK(curve[99] > 0);
}

TEST_CASE("no damage never knocks out") {
  const KnockoutCurve curve = knockout_curve(Distribution::certain(0), 5);
  CHECK(curve == KnockoutCurve(max_uses, 0));
  CHECK(first_knockout(curve).uses == 0);
}

TEST_CASE("uses follow their cycle") {
  const std::array cycle{Distribution::certain(4), Distribution::certain(0)};
  CHECK(knockout_curve(cycle, 12) == KnockoutCurve{0, 0, 0, 0, 1});
}
