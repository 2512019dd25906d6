#include "support/check.hpp"
#include "tuxemon/game/fight/next_turn.hpp"
#include "tuxemon/game/samples.hpp"

using namespace tuxcalc::testing;
using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::game;
using namespace tuxcalc::tuxemon::game::samples;
using tuxcalc::odds::Tactic;
using tuxcalc::odds::Terms;

namespace {

const Terms best_reply{{{{Tactic::best}, {Tactic::random}}}, 0.01};

Member dragon_with(int hp, double accuracy) {
  Member member = member_of({.monster = plain_dragon(), .techniques = {strike(1.5)}});
  member.fighter.monster.hp = hp;
  member.fighter.techniques[0].accuracy = accuracy;
  return member;
}

/// The foe is R, which is the faster, and deals 42.
Fight against_hunter(std::vector<Member> party, double accuracy = 1) {
  Technique blow = strike(1.5);
  blow.accuracy = accuracy;
  Matchup matchup = r_against_g(blow);
  matchup.a.monster.hp = 1;
  return {.setting = matchup.setting, .a = std::move(party), .b = {member_of(matchup.a)}, .aim = Aim::win};
}

double best_chance(const Fight& fight) { return solve(fight, best_reply)->verdict.odds.win; }

Position after(Fight fight, Command command) {
  fight.lead = 0;
  fight.position = first_positions(fight)->front().position;
  return outcomes_of(fight, command.code())->front().position;
}

}  // namespace

TEST_CASE("each member adds its own tries, and a replacement costs no turn") {
  // With 50 HP a member strikes once before it falls, and with 90 twice.
  Fight fight = against_hunter({dragon_with(50, 0.5), dragon_with(90, 0.5)});
  CHECK_THAT(best_chance(fight), near(0.875, 1e-6));
  fight.aim = Aim::nobody_faints;
  CHECK_THAT(best_chance(fight), near(0.75, 1e-6));
}

TEST_CASE("a potion acts before a faster foe, and is used up") {
  Fight fight = against_hunter({dragon_with(30, 0.5)});
  CHECK(best_chance(fight) == 0);
  fight.bag = {{.count = 1, .need = Need::hurt, .heals = 60}};
  CHECK_THAT(best_chance(fight), near(0.5, 1e-6));
  const Position position = after(fight, {CommandKind::item});
  CHECK(position.a.members[0].hp == 48);
  CHECK(position.bag == std::vector{0});
}

TEST_CASE("the newcomer takes the blow, and does not act") {
  const Position position =
      after(against_hunter({dragon_with(30, 1), dragon_with(100, 1)}), {CommandKind::send_in, 0, 1});
  CHECK(position.a.active == 1);
  CHECK(position.a.members[0].hp == 30);
  CHECK(position.a.members[1].hp == 58);
  CHECK(position.b.members[0].hp == 1);
}

TEST_CASE("a party is refused when it is empty or too large") {
  CHECK(refused_field(solve(against_hunter({}), best_reply)) == "a");
  CHECK(refused_field(solve(against_hunter(std::vector(7, dragon_with(1, 1))), best_reply)) == "a");
}

TEST_CASE("property: best play is no worse than a fixed policy, and no chance is lost") {
  Random random{47};
  for (int i = 0; i < 20; ++i) {
    Fight fight = random_fight(random, 30);
    fight.lead = 0;
    const auto verdict = solve(fight, {best_reply.policies, 0.002})->verdict;
    const auto& [win, lose, draw, unresolved, turns, mean_turns] = verdict.odds;
    REQUIRE_THAT(win + lose + draw + unresolved, near(1, 1e-6));
    const double fixed = solve(fight, {{{{}, {Tactic::random}}}, 0.002})->verdict.odds.win;
    REQUIRE(win + unresolved + verdict.gap >= fixed - 1e-6);
  }
}
