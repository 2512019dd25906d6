#include "tuxemon/game/attack.hpp"

#include <algorithm>

#include "support/check.hpp"
#include "tuxemon/game/battle/round.hpp"
#include "tuxemon/game/samples.hpp"
#include "tuxemon/game/thresholds.hpp"

using namespace tuxcalc::testing;
using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::game;
using namespace tuxcalc::tuxemon::game::samples;
using tuxcalc::odds::Span;

namespace {

using Kind = EffectKind;
using History = std::vector<std::array<int, 2>>;

auto odds_of(const Matchup& matchup) { return attack(matchup, {})->odds; }

/// Both HPs after each of `rounds` in which R uses its technique, with no luck involved.
History hp_by_round(const Matchup& matchup, int rounds) {
  const Battle battle{matchup};
  State state = battle.start();
  tuxcalc::odds::Paths dice;
  History history;
  for (; rounds > 0; --rounds) {
    Round round{battle, state, dice, {.player = 0}};
    round.begin();
    round.act({Action{matchup.a.techniques.data(), 0}, {}});
    round.end();
    history.push_back({state[0].hp, state[1].hp});
  }
  return history;
}

Matchup with_statuses(Id own, Id foes, const Technique& technique = strike(0.5)) {
  Matchup matchup = r_against_g(technique);
  matchup.a.status = own;
  matchup.b.status = foes;
  return matchup;
}

}  // namespace

TEST_CASE("example 14: R hits G at each range") {
  const std::array expected{42, 59, 24, 17, 30, 0};
  for (int range = 0; range < 6; ++range) {
    Technique technique = strike(1.5);
    technique.range = static_cast<Range>(range);
    CHECK(odds_of(r_against_g(technique)).hit.max == expected[range]);
  }
}

TEST_CASE("example 19: two foes, and a splash that misses") {
  Technique splash = strike(1.5, {{.kind = Kind::splash, .amount = 2}});
  splash.accuracy = 0.75;
  splash.is_spread = true;
  Matchup matchup = r_against_g(splash);
  CHECK(odds_of(matchup).outcomes.chance_of(21) == 0.25);
  matchup.setting.field.foes = 2;
  CHECK(odds_of(matchup).hit == Span{31, 31});
  CHECK(odds_of(matchup).outcomes.chance_of(15) == 0.25);
}

TEST_CASE("example 30: two stages at a time stop at six") {
  Technique boost = strike(0.25, {{Kind::statchange, on_user}, {Kind::damage}});
  boost.stat_changes = {{Stat::melee, Operation::step, 2}};
  // 198 × 20 × 0.25 / 140 = 7.07 for each multiple of Melee: twice, three times, four times and four times.
  CHECK(hp_by_round(r_against_g(boost), 4) == History{{110, 106}, {110, 85}, {110, 57}, {110, 29}});
}

TEST_CASE("a multiattack stops at its first miss") {
  Technique flurry = strike(1, {{.kind = Kind::multiattack, .amount = 3}});
  flurry.accuracy = 0.5;
  const auto odds = odds_of(r_against_g(flurry));
  CHECK(odds.hit == Span{28, 84});
  for (const auto& [damage, chance] : {std::pair{0, 0.5}, {28, 0.25}, {56, 0.125}, {84, 0.125}})
    CHECK(odds.outcomes.chance_of(damage) == chance);
  CHECK(attack(r_against_g(flurry), {.hits = 2})->odds.outcomes.chance_of(56) == 1);
  CHECK(refused_field(attack(r_against_g(flurry), {.hits = 4})) == "assume.hits");
}

TEST_CASE("effects share one accuracy draw, and each has its own potency") {
  Technique scorch = strike(1.5, {{Kind::damage}, {Kind::give, on_foe, burn}});
  scorch.accuracy = 0.8;
  scorch.potency = 0.5;
  Matchup matchup = r_against_g(scorch);
  matchup.b.monster.hp = 57;
  const auto report = *attack(matchup, {});
  CHECK_THAT(report.effects[1].chance, near(0.4));
  CHECK_THAT(report.odds.knockout[0], near(0.4));  // 42, and 15 from the burn
}

TEST_CASE("statuses move HP at the round's end") {
  CHECK(hp_by_round(with_statuses(none, burn), 2) == History{{110, 91}, {110, 62}});
  CHECK(hp_by_round(with_statuses(none, recover), 2) == History{{110, 113}, {110, 106}});
  CHECK(hp_by_round(with_statuses(none, wasting), 1) == History{{110, 106}});

  Matchup leeching = with_statuses(none, lifeleech);
  leeching.a.monster.hp = 100;
  CHECK(hp_by_round(leeching, 3) == History{{107, 99}, {110, 82}, {110, 68}});
  CHECK(hp_by_round(with_statuses(none, lifegift), 1) == History{{104, 112}});
}

TEST_CASE("charging doubles the next technique, and then halves one") {
  CHECK(hp_by_round(with_statuses(charging, none), 4) == History{{110, 106}, {110, 78}, {110, 71}, {110, 57}});
}

TEST_CASE("the status already present decides about a newcomer") {
  const Technique scorch = strike(0.5, {{Kind::give, on_foe, burn}, {Kind::damage}});
  CHECK(hp_by_round(with_statuses(none, hardshell, scorch), 1) == History{{110, 106}});  // Both vanish.
  CHECK(hp_by_round(with_statuses(none, charging, scorch), 1) == History{{110, 106}});   // Blocked.
  CHECK(hp_by_round(with_statuses(none, recover, scorch), 1) == History{{110, 91}});     // Replaced.
  Matchup immune = r_against_g(scorch);
  immune.b.item = HeldItem{.immunity = any};
  CHECK(hp_by_round(immune, 1) == History{{110, 106}});
}

TEST_CASE("diehard, stuck and charmed change an attack's odds") {
  Matchup last_stand = with_statuses(none, diehard, strike(3));
  last_stand.b.monster.hp = 10;
  CHECK(odds_of(last_stand).knockout == std::vector{0.0, 1.0});
  CHECK(odds_of(with_statuses(stuck, none, strike(3))).hit.max == 42);
  CHECK(odds_of(with_statuses(charmed, none, strike(1.5))).outcomes.chance_of(0) == 0.5);
}

TEST_CASE("a foreseen copy lands with the delay as its power") {
  const Technique curse = strike(0.5, {{.kind = Kind::foresight, .amount = 2}, {Kind::damage}});
  CHECK(hp_by_round(r_against_g(curse), 3) == History{{110, 106}, {110, 92}, {110, 22}});
}

TEST_CASE("a sacrifice can be made only once") {
  const auto odds = odds_of(r_against_g(strike(0, {{.kind = Kind::sacrifice, .who = on_foe, .amount = 1}})));
  CHECK(odds.hit.max == 110);
  CHECK(odds.knockout.back() == 0);
}

TEST_CASE("the least level or training for a goal") {
  // Two strikes of 60 need 210 Melee, which is raw 191: eleven more from training, so 124 points in place of 40.
  const Matchup two_hits = r_against_g(strike(2));
  CHECK(threshold(two_hits, Goal::knockout, 2)->training == Stats{.melee = 84});
  // Level 14: Melee 207 gives 62.
  CHECK(threshold(two_hits, Goal::knockout, 2)->level == 14);
  // Three strikes of 42 take 126. The cheapest answer is 142 Armour (16 points; 41 a strike) with 124 HP (31 points).
  CHECK(threshold(r_against_g(strike(1.5)), Goal::survive, 3)->training == Stats{.hp = 31, .armour = 16});
  // Level 11: Speed 122 and Dodge 156 score 123, against 121. Level 10 scores 116.
  CHECK(threshold(two_hits, Goal::first, 1)->level == 11);
}

TEST_CASE("survival counts from the HP that is left") {
  // A strike of 42 against 42 HP left: more HP is no help, and 142 Armour (16 points) cuts it to 41.
  Matchup hurt = r_against_g(strike(1.5));
  hurt.b.monster.hp = 42;
  CHECK(threshold(hurt, Goal::survive, 1)->training == Stats{.armour = 16});
  hurt.b.monster.hp = 43;
  CHECK(threshold(hurt, Goal::survive, 1)->training == Stats{});
}

TEST_CASE("property: for any effects, chances sum to 1, knockout odds only rise, and a summary agrees") {
  Random random{21};
  for (int i = 0; i < 200; ++i) {
    const Matchup matchup = random_matchup(random);
    const auto odds = odds_of(matchup);
    REQUIRE_THAT(sum(odds.outcomes.chances()), near(1));
    REQUIRE(std::ranges::is_sorted(odds.knockout));
    REQUIRE(attack_summary(matchup, {})->uses == tuxcalc::odds::first_knockout(odds.knockout).uses);
  }
}
