#include "support/check.hpp"
#include "tuxemon/game/samples.hpp"

using namespace tuxcalc::testing;
using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::game;
using namespace tuxcalc::tuxemon::game::samples;
using tuxcalc::odds::Tactic;

namespace {

/// R knocks G out in one strike, and G cannot hurt R.
Matchup one_sided(Id status) {
  Matchup matchup = r_against_g(strike(3));
  matchup.a.status = status;
  matchup.b.monster.hp = 1;
  matchup.b.techniques = {strike(0)};
  return matchup;
}

}  // namespace

TEST_CASE("nodding off costs one to five turns") {
  CHECK(duel(one_sided(noddingoff), {}, {})->turns == std::vector{0.0, 0.5, 0.25, 0.125, 0.0625, 0.0625});
}

TEST_CASE("a flinch costs a turn half the time, and then ends") {
  CHECK(duel(one_sided(flinching), {}, {})->turns == std::vector{0.5, 0.5});
}

TEST_CASE("recharge makes room for the fallback, and a policy picks among what is ready") {
  // 84, then the fallback's 14 twice, then 84 again.
  Matchup matchup = r_against_g(strike(3));
  matchup.a.techniques[0].recharge = 3;
  matchup.b.techniques = {strike(0)};
  CHECK(duel(matchup, {}, {})->mean_turns == 4);

  matchup.a.techniques.push_back(strike(1.5));
  CHECK(duel(matchup, {}, {})->mean_turns == 2);
  CHECK(duel(matchup, {Tactic::order, {1}}, {})->mean_turns == 3);
  CHECK(duel(matchup, {Tactic::order, {1}, 0}, {})->mean_turns == 2);
  CHECK(duel(matchup, {Tactic::random}, {})->turns == std::vector{0.0, 0.75, 0.25});
  CHECK(refused_field(duel(matchup, {Tactic::order, {2}}, {})) == "policy.a");
}

TEST_CASE("property: a duel seen from the other side is its mirror, and no chance is lost") {
  Random random{31};
  for (int i = 0; i < 60; ++i) {
    Matchup matchup = random_matchup(random);
    const auto seen = *duel(matchup, {}, {}, 0.005);
    std::swap(matchup.a, matchup.b);
    const auto mirrored = *duel(matchup, {}, {}, 0.005);
    REQUIRE_THAT(seen.win + seen.lose + seen.draw + seen.unresolved, near(1, 1e-9));
    REQUIRE_THAT(seen.win, near(mirrored.lose, 1e-9 + seen.unresolved));
  }
}
