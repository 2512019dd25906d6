#include "go/breakpoints.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "go/damage.hpp"
#include "support/random.hpp"

using namespace tuxcalc;
using namespace tuxcalc::go;
using tuxcalc::testing::Random;

namespace {

/// Holds one side's steps against every level and every spread, each worked out by `attack`.
void check_steps(const DamageSteps& found, int sign, const BreakpointQuestion& question, auto damage_with) {
  const auto& [base, ivs, level] = question.individual;
  const Ranking ranking = *rank(base, {max_iv, max_iv, max_iv}, question.league, 4096);
  std::vector<Individual> grown;
  each_level(level, question.league.level_cap, [&](double each) {
    if (stats_of({base, ivs, each}).cp <= question.league.cp_cap) grown.push_back({base, ivs, each});
  });
  std::vector<Individual> others;
  others.reserve(ranking.best.size());
  for (const Entrant& entrant : ranking.best) others.push_back({base, entrant.ivs, entrant.level});
  const auto merits_of = [&](const std::vector<Individual>& all) {
    std::vector<int> merits;
    merits.reserve(all.size());
    for (const Individual& each : all) merits.push_back(sign * damage_with(each));
    return merits;
  };
  const std::vector<int> by_level = merits_of(grown);
  const std::vector<int> by_rank = merits_of(others);

  REQUIRE(found.damage == damage_with(question.individual));
  std::set<int> better{by_level.begin(), by_level.end()};
  better.insert(by_rank.begin(), by_rank.end());
  std::erase_if(better, [&](int merit) { return merit <= sign * found.damage; });
  std::vector<int> listed;
  for (const auto& [damage, goal] : found.steps) {
    listed.push_back(sign * damage);
    const auto reaches = [&](int merit) { return merit >= listed.back(); };
    const auto first = static_cast<std::size_t>(std::ranges::find_if(by_level, reaches) - by_level.begin());
    REQUIRE(goal.level == (first < grown.size() ? std::optional{grown[first].level} : std::nullopt));
    REQUIRE(goal.cost == *cost_of({level, goal.level.value_or(level), question.prices.is_shadow}));
    REQUIRE(goal.spreads == std::ranges::count_if(by_rank, reaches));
    if (goal.best) REQUIRE(goal.best->ivs == others[std::ranges::find_if(by_rank, reaches) - by_rank.begin()].ivs);
    const auto has_stat = [&](const Individual& each) {
      return (sign > 0 ? stats_of(each).attack : stats_of(each).defense) >= goal.stat;
    };
    REQUIRE(goal.spreads == std::ranges::count_if(others, has_stat));
  }
  REQUIRE(listed == std::vector<int>{better.begin(), better.end()});
}

}  // namespace

TEST_CASE("property: breakpoints and bulkpoints are those of trying every level and spread") {
  Random random{1601};
  const auto triple = [&](int least, int most) {
    return Triple{random.between(least, most), random.between(least, most), random.between(least, most)};
  };
  const auto type = [&] { return static_cast<Type>(random.between(1, 18)); };
  const auto fighter = [&] {
    return Fighter{{triple(90, 260), triple(0, max_iv), random.between(10, 36) / 2.0}, type(), {}, random.one_in(3)};
  };
  std::size_t steps = 0;
  for (int i = 0; i < 12; ++i) {
    const bool with_trainers = i % 3 != 0;
    const auto stage = [&] { return with_trainers ? random.between(-1, 1) : 0; };
    const Fighter mine = fighter();
    const Fighter theirs = fighter();
    const Striker own{body_of(mine), type(), 1.0 * random.between(2, 20), {stage(), stage()}};
    const Striker foe{body_of(theirs), type(), 1.0 * random.between(2, 20), {stage(), stage()}};
    const Weather weather = with_trainers ? Weather::none : static_cast<Weather>(random.between(0, 7));
    const Friendship friendship = with_trainers ? Friendship::none : Friendship::best;
    const BreakpointQuestion question{
        .individual = mine.individual,
        .own = own,
        .foes = {foe},
        .circumstances = {.is_trainer_battle = with_trainers, .weather = weather, .friendship = friendship},
        .league = {with_trainers ? 2500 : 99'999, 50, 11},
        .prices = {.is_shadow = mine.is_shadow}};
    const auto staged = [](Fighter each, const Individual& individual, int at) {
      each.individual = individual;
      each.stage = at;
      return each;
    };
    const FoeBreakpoints found = breakpoints(question)->front();
    check_steps(found.dealt, 1, question, [&](const Individual& each) {
      return attack({staged(mine, each, own.stages.attack),
                     staged(theirs, theirs.individual, foe.stages.defense),
                     own.type,
                     own.power,
                     with_trainers,
                     {},
                     weather,
                     friendship})
          ->damage;
    });
    check_steps(found.taken, -1, question, [&](const Individual& each) {
      return attack({staged(theirs, theirs.individual, foe.stages.attack),
                     staged(mine, each, own.stages.defense),
                     foe.type,
                     foe.power,
                     with_trainers,
                     {},
                     weather})
          ->damage;
    });
    steps += found.dealt.steps.size() + found.taken.steps.size();
  }
  CHECK(steps > 50);
}
