#include "digest.hpp"
#include "tuxemon/game/attack.hpp"
#include "tuxemon/game/capture.hpp"
#include "tuxemon/game/fight/next_turn.hpp"
#include "tuxemon/game/iv_finder.hpp"
#include "tuxemon/game/samples.hpp"
#include "tuxemon/game/thresholds.hpp"
#include "tuxemon/game/victory.hpp"

namespace tuxcalc::testing {

using namespace tuxemon;
using namespace tuxemon::game;

namespace {

Monster random_monster(Random& random) {
  Monster monster{.shape = Stats::from([&](Stat) { return random.between(4, 8); }),
                  .level = random.between(1, max_level),
                  .ivs = Stats::from([&](Stat) { return random.between(0, max_iv); }),
                  .training = Stats::from([&](Stat) { return random.between(0, 50); })};
  monster.cold[random.pick(all_stats)] = 0.9;
  monster.warm[random.pick(all_stats)] = 1.1;
  return monster;
}

void battles() {
  Random random{2};
  Digest attacks{"tuxemon attacks"};
  Digest rows{"tuxemon sweep rows"};
  Digest turns{"tuxemon stances and turn order"};
  Digest thresholds{"tuxemon thresholds"};
  Digest duels{"tuxemon duels"};
  for (int i = 0; i < 300; ++i) {
    const Matchup matchup = samples::random_matchup(random);
    const AttackReport report = *attack(matchup, {});
    attacks.add(report.odds, report.accuracy, report.strike_damage);
    for (const EffectReport& effect : report.effects) attacks.add(effect.chance, effect.amount);
    rows.add(attack_summary(matchup, {}));
    const TurnOrder order = *turn_order(matchup);
    turns.add(stance(matchup)->battle_stats, order.a, order.b, order.first);
    if (i % 5 != 0) continue;
    const auto found = threshold(matchup, static_cast<Goal>(i % 3), 2);
    if (thresholds.accepts(found)) thresholds.add(found->level, found->training);
    duels.add(samples::duel(matchup, {}, {.tactic = static_cast<odds::Tactic>(i % 2)}));
  }
}

void parties() {
  Random random{13};
  Digest fixed{"tuxemon party fights"};
  Digest replies{"tuxemon best replies"};
  Digest equilibria{"tuxemon equilibria"};
  Digest turns{"tuxemon next turns"};
  const odds::Policy best{odds::Tactic::best};
  const odds::Policy any{odds::Tactic::random};
  for (int i = 0; i < 20; ++i) {
    Fight fight = samples::random_fight(random, 60);
    fixed.add(solve(fight, {{any, {}}, 0.002})->verdict);
    const FightReport report = *solve(fight, {{best, any}, 0.002});
    replies.add(report.verdict);
    for (const Habit& habit : report.habits) replies.add(habit.code, habit.times);
    if (fight.aim == Aim::duel) {
      equilibria.add(solve(fight, {{best, best}, 0.002})->verdict);
      continue;
    }
    fight.lead = 0;
    fight.position = first_positions(fight)->front().position;
    const std::vector<int> codes = *choices_of(fight);
    for (const int code : codes) {
      const std::vector<Outcome> outcomes = *outcomes_of(fight, code);
      for (const Outcome& outcome : outcomes) turns.add(code, outcome.chance, outcome.standing);
    }
  }
}

void monsters() {
  Random random{26};
  Digest stats{"tuxemon stats"};
  Digest captures{"tuxemon captures"};
  Digest ivs{"tuxemon IV finder"};
  Digest training{"tuxemon training"};
  for (int i = 0; i < 500; ++i) {
    Monster monster = random_monster(random);
    stats.add(permanent_stats(monster));

    const Trainee winner{.monster = monster, .group = static_cast<ExperienceGroup>(i % 3)};
    const Reward reward{.method = static_cast<RewardMethod>(i % 9), .participants = random.between(1, 3)};
    const auto won = after_battle(winner, {{random_monster(random)}}, reward);
    if (training.accepts(won)) training.add(won->points.training, won->level, won->total_experience, won->stats);

    monster.hp = random.between(1, permanent_stat(monster, Stat::hp));
    const CaptureOdds odds = *capture({.target = monster,
                                       .catch_rate = max_catch_rate * random.unit(),
                                       .lower_resistance = 0.5 + random.unit() / 2,
                                       .upper_resistance = 1 + random.unit() / 2,
                                       .has_bad_status = random.one_in(2),
                                       .rule = static_cast<BallRule>(random.between(0, 6)),
                                       .modifier = 2 * random.unit(),
                                       .matches = random.one_in(2)});
    captures.add(odds.chance, odds.expected_throws, odds.shake_limit);

    monster.pinned = permanent_stats(monster);
    ivs.add(fitting_ivs({monster}));
  }
}

}  // namespace

void digest_tuxemon() {
  monsters();
  battles();
  parties();
}

}  // namespace tuxcalc::testing
