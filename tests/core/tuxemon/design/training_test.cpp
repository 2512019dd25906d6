#include "tuxemon/design/training.hpp"

#include "support/check.hpp"
#include "tuxemon/design/expected_loss.hpp"
#include "tuxemon/design/samples.hpp"

using namespace tuxcalc::testing;
using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::design;

namespace {

constexpr TasteScope scope = TasteScope::stat;

Monster hunter_with(Stats experience) { return {.species = hunter, .level = 20, .experience = experience}; }

/// The mean loss in one stat, by following every draw.
double loss_by_recursion(Stats held, int points, Stat counted) {
  if (points == 0) return 0;
  double total = 0;
  int alive = 0;
  for (const Stat stat : all_stats) {
    if (held[stat] == 0) continue;
    Stats rest = held;
    --rest[stat];
    ++alive;
    total += int{stat == counted} + loss_by_recursion(rest, points - 1, counted);
  }
  return total / alive;
}

}  // namespace

TEST_CASE("design example: Speed 20 / Melee 30 against Speed 30 / Melee 25 earns Speed only") {
  const Monster own{.species = even, .level = 20, .pinned = {.melee = 30, .speed = 20}};
  const Monster opponent{.species = even, .level = 20, .steps = {.melee = 6}, .pinned = {.melee = 25, .speed = 30}};
  CHECK(after_battle(own, {opponent}, scope)->gained == Stats{.speed = 1});
}

TEST_CASE("every opponent is compared with the stats from before the battle") {
  const Monster barely_faster{.species = hunter, .level = 20, .pinned = {.speed = 121}};
  CHECK(after_battle(hunter_with({}), {barely_faster, barely_faster, barely_faster}, scope)->gained ==
        Stats{.speed = 3});
}

TEST_CASE("the last points under the total cap go to Speed, then Melee, then Armour") {
  const Monster giant{.species = even, .level = 100};
  const auto gain = *after_battle(hunter_with({.melee = 21, .dodge = 20}), {giant}, scope);
  CHECK(gain.gained == Stats{.armour = 1, .speed = 1});
  CHECK(gain.lost_to_caps == Stats{.hp = 1, .melee = 1, .ranged = 1, .dodge = 1});
}

TEST_CASE("an item is cut to its stat's cap, and other stats make room") {
  const auto gain = *after_item(hunter_with({.melee = 21, .dodge = 21}), Stat::armour, 50, 1, scope);
  CHECK(gain.gained == 7);
  CHECK(gain.lost.melee + gain.lost.dodge == 6);
  CHECK(gain.experience.total() == 43);
  CHECK_THAT(gain.expected_loss.melee, near(3));
}

TEST_CASE("with nothing else to lose, an item is cut to the total cap") {
  // Species Stats 140 and five of 20: at level 100 the total cap, 120, is under that stat's own.
  const Species lopsided{.stars = {5, 1, 1, 1, 1, 1}, .sub_element = {1, -1, -1, -1, -1, -1}};
  const auto gain = *after_item({lopsided, 100, {.hp = 100, .speed = 5}}, Stat::hp, 40, 1, scope);
  CHECK(gain.experience == Stats{.hp = 120});
}

TEST_CASE("the expected loss equals that of following every draw") {
  Random random{13};
  for (int i = 0; i < 60; ++i) {
    const Stats held = Stats::from([&](Stat) { return random.between(0, 3); });
    const int points = std::min(held.total(), random.between(0, 6));
    const auto expected = expected_loss(held, points);
    for (const Stat stat : all_stats) REQUIRE_THAT(expected[stat], near(loss_by_recursion(held, points, stat)));
  }
  CHECK_THAT(expected_loss({0, 154, 154, 100, 40, 14}, 154).total(), near(154, 1e-9));
}

TEST_CASE("sampled losses average to the expected loss") {
  const Monster full = hunter_with({.hp = 1, .melee = 21, .armour = 3, .dodge = 18});
  double armour_lost = 0;
  for (int seed = 0; seed < 1000; ++seed) armour_lost += after_item(full, Stat::speed, 8, seed, scope)->lost.armour;
  CHECK_THAT(armour_lost / 1000, near(loss_by_recursion(full.experience, 8, Stat::armour), 0.1));
}

TEST_CASE("a spread fits from the first level whose caps hold it") {
  CHECK(*level_that_fits(hunter, {.melee = 21}) == 20);           // 108 × 19 / 100 = 20.5
  CHECK(*level_that_fits(hunter, {10, 21, 7, 7, 21, 18}) == 39);  // 84 in all: 216 × 39 / 100 = 84.2
  CHECK(*level_that_fits(hunter, {.armour = 37}) == std::nullopt);
}

TEST_CASE("property: no sequence of battles and items passes a cap") {
  Random random{14};
  for (int i = 0; i < 30; ++i) {
    Monster monster = random_monster(random);
    const Caps caps = experience_caps(monster.species, monster.level);
    for (int step = 0; step < 30; ++step) {
      monster.experience =
          random.one_in(2)
              ? after_battle(monster, {random_monster(random), random_monster(random)}, scope)->experience
              : after_item(monster, random.pick(all_stats), random.between(1, 40), step, scope)->experience;
      REQUIRE(monster.experience.total() <= caps.total);
      REQUIRE(std::ranges::all_of(all_stats, [&](Stat stat) {
        return monster.experience[stat] >= 0 && monster.experience[stat] <= caps.per_stat[stat];
      }));
    }
  }
}
