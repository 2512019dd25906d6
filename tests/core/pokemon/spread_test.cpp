#include "pokemon/building/spread.hpp"
#include "pokemon/least_evs.hpp"
#include "pokemon/repeated_use.hpp"
#include "pokemon/samples.hpp"
#include "support/check.hpp"

using namespace tuxcalc::pokemon;
using namespace tuxcalc::pokemon::samples;
using namespace tuxcalc::testing;

namespace {

/// Untrained, it has 301 HP and 196 in each other stat. Every 4 EVs add 1.
Monster trainee() { return {.species = even().species}; }

SpreadGoal outspeed(int speed) {
  SpreadGoal goal{.aim = Aim::outspeed, .foe = even(), .move = plain_attack().move};
  goal.foe.pinned[Stat::spe] = speed;
  return goal;
}

/// Four of them take 4 × `level` HP.
SpreadGoal survive_tosses(int level) {
  SpreadGoal goal{.foe = even(), .move = {.rule = MoveRule::seismic_toss, .type = Type::fighting}, .uses = 4};
  goal.foe.level = level;
  return goal;
}

SpreadQuestion question_of(std::vector<SpreadGoal> goals) {
  return {.monster = trainee(), .goals = std::move(goals), .natures = {Nature{}, Nature{Stat::spe, Stat::atk}}};
}

}  // namespace

TEST_CASE("the cheapest spread takes the nature that saves EVs") {
  // 305 HP takes 16 EVs. 221 Speed takes 100, or 20 as 201 × 1.1.
  const auto answer = find_spread(question_of({survive_tosses(76), outspeed(220)}));
  REQUIRE(answer);
  const FoundSpread found = answer->spread.value_or(FoundSpread{});
  CHECK(found.nature == 1);
  CHECK(found.evs.values == std::array{16, 0, 0, 0, 0, 20});
}

TEST_CASE("goals that pass the total cap together clash") {
  // 361 HP takes 240 EVs, and 284 Speed takes 252 as 259 × 1.1. With 20 set aside, they are 2 over.
  SpreadQuestion question = question_of({survive_tosses(1), survive_tosses(90), outspeed(283)});
  question.least[Stat::def] = 20;
  const auto answer = find_spread(question);
  REQUIRE(answer);
  CHECK_FALSE(answer->spread.has_value());
  CHECK(answer->clash == std::vector{1, 2});
  CHECK(answer->alone == std::vector<std::optional<int>>{20, 260, 272});
}

TEST_CASE("a goal out of range is refused by its place") {
  SpreadQuestion question = question_of({outspeed(1), outspeed(1)});
  question.goals[1].uses = 11;
  CHECK(refused_field(find_spread(question)) == "goals.1.uses");
}

TEST_CASE("the least EVs are found where the most would fail") {
  // Once Defense is up to Sp. Def, Download raises Sp. Atk, which this move uses. Until then it deals at most 302.
  Attack attack = plain_attack();
  attack.attacker.ability = Ability::download;
  attack.attacker.ability_on = true;
  attack.move = {.type = Type::fire, .category = Category::special, .power = 351};
  attack.move.flags.set(Flag::hits_defence);
  attack.defender = trainee();
  attack.defender.pinned[Stat::hp] = 301;
  attack.defender.pinned[Stat::spd] = 210;
  const auto found = least_evs(attack, {});
  REQUIRE(found);
  // ⌊⌊42 × 351 × 200 / 198⌋ / 50⌋ + 2 = 299, and with 197 Defense it is 301.
  CHECK(found->value_or(Spread{}).evs[Stat::def] == 8);
}

TEST_CASE("property: a spread that is found meets its goal, and none is cheaper in HP and Defense alone") {
  Random random{71};
  RepeatedUse solver;
  int found_count = 0;
  for (int i = 0; i < 150; ++i) {
    const Attack attack = random_attack(random);
    const SpreadQuestion question = random_question(attack, random);
    const auto answer = find_spread(question);
    REQUIRE(answer);
    const FoundSpread found = answer->spread.value_or(FoundSpread{.total = max_total_evs + 1});
    Trial trial{question.rules, question.monster, question.goals[0], solver};
    if (answer->spread) REQUIRE(trial.is_met_by(found.stats));
    found_count += int{answer->spread.has_value()};
    const Ladders ladders = ladders_of(question.monster);
    Stats values = stats_of(question.monster);
    for (const Rung hp : ladders[0]) {
      for (const Rung defence : ladders[2]) {
        values[Stat::hp] = hp.value;
        values[Stat::def] = defence.value;
        if (hp.points + defence.points < found.total) REQUIRE_FALSE(trial.is_met_by(values));
      }
    }
  }
  CHECK(found_count > 30);
}
