#include "tuxemon/game/iv_finder.hpp"

#include "support/check.hpp"
#include "support/random.hpp"

using namespace tuxcalc::testing;
using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::game;

namespace {

/// A hunter's raw stats at level 13 are 100, 160, 80, 80, 160 and 140.
Reading hunter_showing(int level, Stats shown) {
  return {.shape = {5, 8, 4, 4, 8, 7}, .level = level, .pinned = shown};
}

}  // namespace

TEST_CASE("IV finder: the true IVs are always among those found") {
  Random random{3};
  for (int i = 0; i < 300; ++i) {
    Monster monster{.shape = Stats::from([&](Stat) { return random.between(4, 8); }),
                    .ivs = Stats::from([&](Stat) { return random.between(0, max_iv); })};
    monster.cold[random.pick(all_stats)] = 0.9;
    monster.warm[random.pick(all_stats)] = 1.1;
    Readings readings(random.between(1, 4));
    for (Reading& reading : readings) {
      monster.level = random.between(1, max_level);
      monster.training = Stats::from([&](Stat) { return random.between(0, 50); });
      reading = monster;
      reading.ivs = {};
      reading.pinned = Stats::from([&](Stat stat) { return random.one_in(5) ? 0 : permanent_stat(monster, stat); });
    }
    const Stats found = *fitting_ivs(readings);
    for (const Stat stat : all_stats) REQUIRE((found[stat] >> monster.ivs[stat] & 1) == 1);
  }
}

TEST_CASE("IV finder: a second reading parts IVs that a cold taste rounds together") {
  // 144 × 0.9 and 145 × 0.9 both round to 130; a level on, 151 gives 136 and 152 gives 137.
  Readings readings{hunter_showing(13, {.speed = 130}), hunter_showing(14, {.speed = 137})};
  for (Reading& reading : readings) reading.cold.speed = 0.9;
  CHECK(fitting_ivs({readings[0]})->speed == (1 << 4 | 1 << 5));
  CHECK(fitting_ivs(readings)->speed == 1 << 5);
  CHECK(fitting_ivs(readings)->hp == every_iv);
}

TEST_CASE("IV finder: doubts give the level, span and training that would fit") {
  const Readings readings{hunter_showing(13, {.melee = 165}), hunter_showing(14, {.melee = 181})};
  CHECK(fitting_ivs(readings)->melee == 0);
  const Doubt second = doubts(readings)->back();
  CHECK(second.level == 15);
  CHECK(second.least.melee == 173);
  CHECK(second.most.melee == 173);
  CHECK(second.training.melee == 58);
  CHECK(doubts({hunter_showing(13, {.melee = 100})})->front().training.melee == -1);
}

TEST_CASE("IV finder: bad readings are refused") {
  CHECK(refused_field(fitting_ivs({hunter_showing(13, {}), hunter_showing(0, {})})) == "readings.1.level");
  CHECK(refused_field(doubts(Readings(13, hunter_showing(13, {})))) == "readings");
}
