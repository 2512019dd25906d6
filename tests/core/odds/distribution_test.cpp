#include "odds/distribution.hpp"

#include "support/check.hpp"

using namespace tuxcalc::odds;
using namespace tuxcalc::testing;

TEST_CASE("a fraction rounds a half up, and reads decimals exactly") {
  CHECK(Fraction{5, 2}.nearest() == 3);
  CHECK(Fraction{7, 2}.nearest() == 4);
  CHECK(Fraction{249, 100}.nearest() == 2);
  CHECK(Fraction::from_decimal(0.1, 1000) + Fraction::from_decimal(0.2, 1000) == Fraction{3, 10});
  CHECK(Fraction{50, 100}.reduced().denominator() == 2);
}

TEST_CASE("a roll gives each value the share of the interval that rounds to it") {
  // 8.5 to 11.5: a third each for 9, 10 and 11. Only the very end would round to 12.
  const RoundedRoll roll{10, 85, 115};
  CHECK(roll.span() == Span{9, 11});
  for (const int value : {9, 10, 11}) CHECK_THAT(roll.distribution(100).chance_of(value), near(1.0 / 3));

  // 3.4 to 4.6: a tenth, one and a tenth, of 1.2.
  const Distribution small = RoundedRoll{4, 85, 115}.distribution(100);
  CHECK_THAT(small.chance_of(3), near(1.0 / 12));
  CHECK_THAT(small.chance_of(4), near(10.0 / 12));
  CHECK_THAT(small.chance_of(5), near(1.0 / 12));
}

TEST_CASE("values from the cap up merge into it") {
  CHECK_THAT(RoundedRoll(10, 85, 115).distribution(10).chance_of(10), near(2.0 / 3));
  CHECK(RoundedRoll{1'000'000'000'000, 85, 115}.distribution(7).chance_of(7) == 1);
  CHECK(RoundedRoll{0, 85, 115}.distribution(7).chance_of(0) == 1);
}

TEST_CASE("a mixture grows both ways, but not for a chance of 0") {
  Distribution mixture;
  mixture.add(5, 0.5);
  mixture.add(Distribution::certain(1), 0.5);
  mixture.add(99, 0);
  CHECK(mixture.least() == 1);
  CHECK(mixture.most() == 5);
  CHECK(mixture.mean() == 3);
}
