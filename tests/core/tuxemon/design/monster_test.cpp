#include "support/check.hpp"
#include "tuxemon/design/samples.hpp"

using namespace tuxcalc::testing;
using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::design;

TEST_CASE("design example H: Species Stats, caps and both readings of tastes") {
  CHECK(species_stats(hunter) == Stats{54, 108, 36, 36, 108, 90});
  CHECK(experience_caps(hunter, 20).per_stat == Stats{10, 21, 7, 7, 21, 18});
  CHECK(experience_caps(hunter, 20).total == 43);
  CHECK(final_stats(trained_hunter(), TasteScope::stat) == Stats{72, 154, 43, 48, 144, 132});
  CHECK(final_stats(trained_hunter(), TasteScope::base_term) == Stats{72, 154, 47, 48, 144, 123});
}

TEST_CASE("design example E at levels 1, 20 and 50") {
  const auto by_level = *growth({.species = even}, TasteScope::stat);
  CHECK(by_level[0].melee == 31);
  CHECK(by_level[19].melee == 107);
  CHECK(by_level[49].melee == 227);
  CHECK(experience_caps(even, 1).per_stat == Stats{});
  CHECK(experience_caps(even, 1).total == 2);
  CHECK(experience_caps(even, 50).per_stat.hp == 40);
  CHECK(experience_caps(even, 50).total == 120);
}

TEST_CASE("sub-element and life stage scale a Species Stat") {
  const Species species{.stars = {1, 5, 3, 3, 3, 3}, .sub_element = {-1, 1}, .life_stage = LifeStage::final};
  CHECK(species_stats(species) == Stats{22, 154, 88, 88, 88, 88});
}

TEST_CASE("a real species takes its stars from its shape, and its life stage from its evolutions") {
  const auto mapped = [](EvolutionStage stage, bool evolves) {
    return species_from_game({5, 8, 4, 4, 8, 7}, stage, evolves, typeless);
  };
  CHECK(mapped(EvolutionStage::basic, true).stars == hunter.stars);
  CHECK(mapped(EvolutionStage::basic, true).life_stage == LifeStage::original);
  CHECK(mapped(EvolutionStage::stage1, true).life_stage == LifeStage::middle);
  CHECK(mapped(EvolutionStage::stage1, false).life_stage == LifeStage::final);
  CHECK(mapped(EvolutionStage::standalone, false).life_stage == LifeStage::middle);
}

TEST_CASE("two tastes on one stat cancel exactly, and steps run from a third to three times") {
  CHECK(taste_factor({Stat::melee, Stat::melee}, Stat::melee) == 1);
  CHECK(step_factor(6) == 3);
  CHECK(step_factor(-6) == Fraction{1, 3});
  CHECK(step_factor(-1) == Fraction{3, 4});
}

TEST_CASE("a bad design monster is refused by field") {
  const auto refused = [](const Monster& monster) { return refused_field(profile(monster, TasteScope::stat)); };
  CHECK(refused({.species = even, .level = 0}) == "level");
  CHECK(refused({.species = {.stars = {3, 7, 3, 3, 3, 3}}}) == "species.stars.melee");
  CHECK(refused({.species = hunter, .level = 20, .experience = {.melee = 22}}) == "experience.melee");
  CHECK(refused({.species = hunter, .level = 20, .experience = {2, 21, 0, 0, 21}}) == "experience");
  CHECK(refused({.species = hunter, .level = 20, .hp = 73}) == "hp");
  CHECK(refused({.species = hunter, .steps = {.speed = 7}}) == "stages.speed");
}

TEST_CASE("property: design stats never fall with level") {
  Random random{11};
  for (int i = 0; i < 100; ++i) {
    Monster monster = random_monster(random);
    const TasteScope scope = random_rules(random).taste_scope;
    for (Stats before = final_stats(monster, scope); monster.level < max_level;) {
      ++monster.level;
      const Stats after = final_stats(monster, scope);
      REQUIRE(std::ranges::all_of(all_stats, [&](Stat stat) { return after[stat] >= before[stat]; }));
      before = after;
    }
  }
}
