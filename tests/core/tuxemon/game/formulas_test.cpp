#include "tuxemon/game/battle/formulas.hpp"

#include "support/check.hpp"
#include "tuxemon/game/samples.hpp"

using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::game;
using namespace tuxcalc::tuxemon::game::samples;

namespace {

int with_status(int stat, double factor, int stage = 0) {
  return battle_stat(stat, stage, flat_amount(stat, {Stat::melee, Operation::multiply, factor}));
}

}  // namespace

TEST_CASE("example 7: every stage") {
  const std::array expected{25, 28, 33, 40, 50, 67, 101, 151, 202, 252, 303, 353, 404};
  for (int stage = -6; stage <= 6; ++stage) CHECK(battle_stat(101, stage, 0) == expected[stage + 6]);
}

TEST_CASE("example 8: a status and a stage add") {
  CHECK(std::array{with_status(101, 2, 2), with_status(101, 0.5, -1), with_status(101, 0.5, -2)} ==
        std::array{303, 16, 1});
}

TEST_CASE("example 9: a status rounds a half to even") {
  CHECK(std::array{with_status(101, 0.5), with_status(103, 0.5)} == std::array{50, 52});
  CHECK(std::array{with_status(101, 1.5), with_status(103, 1.5)} == std::array{152, 154});
}

TEST_CASE("example 15: every pair of types counts, within a quarter and four") {
  CHECK(type_multiplier(chart(), {fire, no_element}, {wood, water}) == 1);
  CHECK(type_multiplier(chart(), {fire, no_element}, {fire, water}) == 0.25);
  CHECK(type_multiplier(chart(), {frost, sky}, {earth, wood}) == 4);
}

TEST_CASE("example 16: a fourfold weakness") {
  CHECK(damage_of({.level = 13, .attack = 198, .defence = 140, .power = 2.9, .type = 4}) == 328);
}

TEST_CASE("example 17: doubles fall one short of exact arithmetic") {
  CHECK(damage_of({.level = 8, .attack = 86, .defence = 86, .power = 1.4}) == 20);
  CHECK(damage_of({.level = 8, .attack = 88, .defence = 66, .power = 1.15}) == 22);
  CHECK(damage_of({.level = 43, .power = 2.3}) == 114);
}

TEST_CASE("example 18: there is no minimum damage") {
  CHECK(damage_of({.level = 1, .attack = 32, .defence = 200, .power = 0.5, .type = 0.25}) == 0);
}

TEST_CASE("example 20: healing") {
  CHECK(std::array{healing_of(13, 1.5), healing_of(50, 2.3), healing_of(10, 5), healing_of(20, 2)} ==
        std::array{26, 121, 57, 47});
}

TEST_CASE("example 21: photogenesis by the hour") {
  const auto healed = [](std::array<int, 3> hours, int hour) {
    return healing_of(20, 1.5, daylight_factor(hours, hour, 8));
  };
  for (const auto& [hour, amount] : {std::pair{12, 148}, {9, 111}, {7, 45}, {6, 0}}) {
    CHECK(healed({6, 12, 18}, hour) == amount);
    CHECK(healed({18, 0, 6}, (hour + 12) % 24) == amount);
  }
}

TEST_CASE("example 22: speed tiers") {
  CHECK(std::array{speed_score(135, 172, 0), speed_score(135, 172, -3)} == std::array{136, 35});
  CHECK(std::array{speed_score(120, 100, 0), speed_score(120, 100, 1)} == std::array{121, 151});
}

TEST_CASE("example 23: dodge can make a tie") {
  CHECK(std::array{speed_score(100, 99, 0), speed_score(99, 100, 0)} == std::array{100, 100});
}

TEST_CASE("example 24: what statuses take and give") {
  CHECK(status_amount(statuses()[burn], 110, typeless) == 13);
  CHECK(status_amount(statuses()[burn], 110, {frost, no_element}) == 27);
  CHECK(status_amount(statuses()[burn], 110, {frost, fire}) == 0);
  CHECK(status_amount(statuses()[recover], 110, typeless) == 6);
}

TEST_CASE("example 25: sharing life") {
  CHECK(shared_life(EffectKind::life_share_weighted, {40, 110}, {150, 200}) == 110);
  CHECK(shared_life(EffectKind::life_share_geometric, {40, 110}, {150, 200}) == 77);
  CHECK(shared_life(EffectKind::life_share_simple, {40, 110}, {150, 200}) == 95);
}
