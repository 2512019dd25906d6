#include "support/check.hpp"
#include "tuxemon/game/victory.hpp"

using namespace tuxcalc::testing;
using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::game;

namespace {

constexpr Stats in_game_order(int armour, int dodge, int hp, int melee, int ranged, int speed) {
  return {.hp = hp, .melee = melee, .armour = armour, .ranged = ranged, .dodge = dodge, .speed = speed};
}

Trainee dragon(int level, Stats training = {}) {
  return {.monster = {.shape = in_game_order(7, 5, 6, 6, 6, 6), .level = level, .training = training}};
}

constexpr Reward wild{.experience_modifier = 3};

}  // namespace

TEST_CASE("example 10: loading a save cuts training points", "[training]") {
  CHECK(training_on_load({200, 200, 200, 200, 200, 200}).value() == Stats{50, 50, 50, 50, 50, 50});
  CHECK(training_on_load({.hp = 50, .melee = 50, .armour = 170, .ranged = 50, .dodge = 160, .speed = 50}).value() ==
        in_game_order(90, 90, 30, 30, 30, 30));
  CHECK(refused_field(training_on_load({.melee = -1})) == "training.melee");
}

TEST_CASE("example 11: the earlier stats take the last points", "[training]") {
  Trainee foe = dragon(50);
  foe.monster.pinned.dodge = 1;
  const Progress after = after_battle(dragon(5, in_game_order(150, 0, 0, 100, 48, 0)), {foe}, wild).value();
  CHECK(after.points.training == in_game_order(150, 0, 1, 101, 48, 0));
}

TEST_CASE("example 12: the level curves", "[training]") {
  CHECK(experience_for_level(13, ExperienceGroup::standard) == 2197);
  CHECK(experience_for_level(14, ExperienceGroup::standard) == 2744);
  CHECK(experience_for_level(13, ExperienceGroup::fast) == 1757);
  CHECK(experience_for_level(14, ExperienceGroup::fast) == 2195);
  CHECK(experience_for_level(13, ExperienceGroup::slow) == 2746);
  CHECK(experience_for_level(14, ExperienceGroup::slow) == 3430);
}

TEST_CASE("example 13: the reward for a new level-13 foe", "[training]") {
  Trainee winner = dragon(20);
  CHECK(experience_earned(winner, dragon(13), wild) == 507);
  winner.acquisition = Acquisition::traded;
  CHECK(experience_earned(winner, dragon(13), wild) == 760);
  CHECK(experience_earned(winner, dragon(13), {.experience_modifier = 3, .participants = 2}) == 380);
}

TEST_CASE("a point counts at once, and level 100 earns no experience", "[training]") {
  Trainee foe = dragon(100);
  foe.monster.ivs.hp = 2;
  const Progress after = after_battle(dragon(100), {foe, foe, foe}, wild).value();
  CHECK(after.points.gained == Stats{.hp = 2});
  CHECK(after.stats.hp == 644);
  CHECK(after.hp == 642);
  CHECK(after.experience_gained == 0);
  CHECK(after.bond == 34);
}

TEST_CASE("a level-up keeps the surplus, raises HP and ends pins", "[training]") {
  Trainee winner = dragon(5);
  winner.monster.hp = 10;
  winner.monster.pinned.speed = 999;
  const Progress after = after_battle(winner, {dragon(13)}, wild).value();
  CHECK(after.total_experience == 125 + 507);
  CHECK(after.level == 8);
  CHECK(after.hp == 10 + (3 * 6));
  CHECK(after.stats.speed == 90);
}

TEST_CASE("battles until a level count what the caps stop", "[training]") {
  Trainee foe = dragon(1);
  foe.monster.pinned.melee = 9999;
  const Progress after = battles_until(dragon(1), {foe}, {}, 100).value();
  CHECK(after.battles == 999'999);
  CHECK(after.points.gained == Stats{.melee = 150});
  CHECK(after.points.lost_to_caps == Stats{.melee = 999'849});
  CHECK(battles_until(dragon(1), {}, {}, 2).value().level == 1);
}

TEST_CASE("an item stops at the total cap", "[training]") {
  const TrainingGain gain = after_item(dragon(5, {.hp = 150, .speed = 140}).monster, Stat::melee, 50).value();
  CHECK(gain.gained == Stats{.melee = 10});
  CHECK(gain.lost_to_caps == Stats{.melee = 40});
}

TEST_CASE("food moves bond within its range", "[training]") {
  CHECK(changed_bond(95, bond_change(Preference::great)) == 100);
  CHECK(changed_bond(25, bond_change(Preference::bad)) == 20);
  CHECK(changed_bond(5, bond_change(Preference::terrible)) == 0);
}

TEST_CASE("bad rewards are refused", "[training]") {
  CHECK(refused_field(after_battle(dragon(5), {dragon(0)}, wild)) == "opponents.0.level");
  CHECK(refused_field(after_battle(dragon(5), {}, {.participants = 0})) == "reward.participants");
  CHECK(refused_field(after_battle(dragon(5), {}, {.took_part = false})) == "reward.benched");
  CHECK(refused_field(battles_until(dragon(5), {}, wild, 101)) == "level");
}
