#include "tuxemon/game/fight/lone_duel.hpp"

#include "odds/fixed_verdict.hpp"
#include "odds/forward.hpp"
#include "support/check.hpp"
#include "tuxemon/game/samples.hpp"

using namespace tuxcalc;
using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::game;
using namespace tuxcalc::tuxemon::game::samples;

namespace {

/// By playing the rules anew in every state.
odds::Verdict replayed(const Fight& fight, const odds::Terms& terms) {
  Referee referee{fight, terms.policies};
  const odds::Match<Referee> match{referee, terms.policies};
  return odds::fixed_verdict(odds::carry_forward(match, terms.most_forward_plays()), terms, match.start(),
                             [&](auto& position, odds::Dice& dice) { return match.play(position, dice); });
}

odds::Verdict checked_against_replays(const Fight& fight, const odds::Terms& terms) {
  const auto figures = [](const odds::Verdict& verdict) {
    const odds::DuelOdds& odds = verdict.odds;
    std::vector<double> all = odds.turns;
    all.insert(all.end(), {odds.win, odds.lose, odds.draw, odds.unresolved, odds.mean_turns});
    if (verdict.estimate) all.insert(all.end(), {verdict.estimate->win, 1.0 * verdict.estimate->fights});
    return all;
  };
  Referee referee{fight, terms.policies};
  const odds::Verdict found = lone_duel(referee, terms).value_or(odds::Verdict{});
  REQUIRE(figures(found) == figures(replayed(fight, terms)));
  return found;
}

}  // namespace

TEST_CASE("scripts give the very figures that replaying the rules does") {
  testing::Random random{71};
  const auto policy = [&] { return odds::Policy{static_cast<odds::Tactic>(random.between(0, 2)), {0}}; };
  for (int i = 0; i < 120; ++i) {
    Fight fight = fight_of(random_matchup(random));
    fight.aim = static_cast<Aim>(random.between(0, 2));
    if (random.one_in(3)) {
      fight.a[0].fighter.item = {.pinch = 0.6, .pinch_changes = {{Stat::melee, Operation::step, 2}}};
    }
    if (random.one_in(4)) fight.b[0].fighter.item = {.opening_statuses = {0, 1, 2}};
    odds::Terms terms{{policy(), policy()}, odds::least_effort};
    if (random.one_in(4)) terms.policies[0].opening = 0;
    checked_against_replays(fight, terms);
  }
}

TEST_CASE("scripts sample the very fights that the rules do") {
  Matchup matchup = r_against_g(strike(0.06));
  matchup.a.techniques[0].accuracy = 0.6;
  matchup.b.techniques = {strike(0.05), strike(0, {{EffectKind::life_share_simple}})};
  matchup.b.techniques[1].accuracy = 0.1;
  const odds::Terms terms{{odds::Policy{}, odds::Policy{odds::Tactic::random}}, odds::least_effort};
  CHECK(checked_against_replays(fight_of(matchup), terms).estimate.has_value());
}
