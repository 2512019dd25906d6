#include "go/raid.hpp"

#include "support/check.hpp"

using namespace tuxcalc::go;
using namespace tuxcalc::testing;

namespace {

constexpr Move counter{Type::fighting, 13, 9, 2};
constexpr Move dynamic_punch{Type::fighting, 85, 50, 5};

Boss snorlax(RaidTier tier = RaidTier::three_star) { return {.base = {190, 169, 330}, .tier = tier}; }

Raider machamp(Move charged = dynamic_punch) {
  return {{{{234, 159, 207}, {15, 15, 15}, 40}, Type::fighting}, {counter}, {charged}};
}

RaidEstimate best_of(const Raid& raid, const Raider& raider) { return raid_estimates(raid, raider, 1)->front(); }

}  // namespace

TEST_CASE("a boss has its tier's HP and multiplier, and a CP that ignores the multiplier") {
  CHECK(boss_stats({.base = {300, 182, 214}})->cp == 54148);
  const BossStats stats = *boss_stats(snorlax());
  CHECK(stats.cp == 16684);
  CHECK(stats.hp == 3600);
  CHECK(stats.timer == 180);
  CHECK_THAT(stats.defense, near(134.32, 1e-9));
}

TEST_CASE("Machamp beats a three-star Snorlax in 123.3 s") {
  const RaidEstimate estimate = best_of({snorlax()}, machamp());
  CHECK(estimate.fast_damage == 19);
  CHECK(estimate.charged_damage == 120);
  CHECK_THAT(estimate.cycle_dps, near(28, 1e-9));
  CHECK_THAT(estimate.boss_dps, near(6.545, 1e-3));
  CHECK_THAT(estimate.life.dps, near(30.17, 5e-3));
  CHECK_THAT(estimate.life.tdo, near(806.7, 0.05));
  CHECK_THAT(estimate.score, near(68.6, 0.05));
  CHECK_THAT(estimate.outlook.seconds, near(123.3, 0.05));
  CHECK(estimate.outlook.faints == 4);
  CHECK(estimate.outlook.trainers == 1);
}

TEST_CASE("a boss with known moves throws its charged one 3 times in 10, and rests after each") {
  Boss boss = snorlax();
  boss.fast = {{{Type::psychic, 12, 10, 2}}};    // deals 11 in 1 + 1.75 s
  boss.charged = {{{Type::normal, 50, 33, 4}}};  // deals 33 in 2 + 0.5 s
  CHECK_THAT(best_of({boss}, machamp()).boss_dps, near(17.6 / 2.675, 1e-9));

  boss.fast.push_back({{Type::normal, 0, 10, 2}, 3});  // deals 1, and is three times as likely
  CHECK_THAT(best_of({boss}, machamp()).boss_dps, near((17.6 + (3 * 10.6)) / 4 / 2.675, 1e-9));
}

TEST_CASE("a shadow attacker takes a fifth more from a typical boss") {
  Raider shadow = machamp();
  shadow.fighter.is_shadow = true;
  CHECK_THAT(best_of({snorlax()}, shadow).boss_dps, near(6.545 * 1.2, 1e-3));
}

TEST_CASE("an ally's Mega gives its own types the greater boost") {
  // Dynamic Punch deals 119.55 before rounding.
  Raid raid{.boss = snorlax(), .mega_boost = MegaBoost::other_type, .mega_types = {Type::fire}};
  CHECK(best_of(raid, machamp()).charged_damage == 132);
  raid.mega_types.set(Type::fighting);
  CHECK(best_of(raid, machamp()).charged_damage == 156);
}

TEST_CASE("DPS lies between that of the two moves") {
  CHECK(best_of({snorlax()}, machamp({Type::normal, 10, 33, 4})).life.dps == 19);
  CHECK(best_of({snorlax()}, machamp({Type::fighting, 85, 0, 5})).life.dps == 48);
}

TEST_CASE("a faint costs 1 s, or 10 s if it is the party's last") {
  // 500 s of damage and 18 faints; two trainers need 250 s and 9 faints each.
  const RaidOutlook alike = *party_outlook(RaidTier::five_star, std::vector<Life>(6, {30, 800}));
  CHECK_THAT(alike.seconds, near(500 + 15 + 30, 1e-9));
  CHECK(alike.trainers == 2);
  CHECK_THAT(alike.group_seconds, near(250 + 8 + 10, 1e-9));

  const RaidOutlook pair = *party_outlook(RaidTier::three_star, {{40, 1000}, {20, 500}});
  CHECK_THAT(pair.seconds, near((2 * (25 + 1 + 25 + 10)) + 15, 1e-9));
  CHECK(pair.faints == 4);

  CHECK(party_outlook(RaidTier::one_star, {{30, 600}})->faints == 0);
  CHECK_FALSE(party_outlook(RaidTier::five_star, {{2, 800}})->trainers);
}

TEST_CASE("a raid refuses an empty party, and a move that takes no time") {
  CHECK(party_outlook(RaidTier::mega, {}).error().field.text() == "party");
  CHECK(raid_estimates({snorlax()}, machamp({.turns = 0}), 1).error().field.text() == "attacker.moves.turns");
}
