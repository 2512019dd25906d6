#include "bindings/tuxemon/design.hpp"
#include "odds/sampling.hpp"
#include "tuxemon/design/duel.hpp"
#include "tuxemon/design/hit.hpp"

namespace {

using namespace tuxcalc;
using namespace tuxcalc::tuxemon::design;

Hit strongest(const Rules& rules, const Duelist& user, const Duelist& target) {
  std::vector<Hit> hits{Hit{rules, {user.monster, target.monster, {}}}};
  for (const Technique& technique : user.techniques)
    hits.emplace_back(rules, Attack{user.monster, target.monster, technique});
  return std::ranges::max(hits, {}, &Hit::mean);
}

/// The formula is worked out once; each strike then costs two draws.
double sampled_wins(int battles, const Duel& duel, const odds::Terms& /*terms*/) {
  const Rules& rules = duel.rules;
  const Duelist& a = duel.a.front();
  const Duelist& b = duel.b.front();
  const std::array hits{strongest(rules, a, b), strongest(rules, b, a)};
  const int speed_lead =
      final_stats(a.monster, rules.taste_scope).speed - final_stats(b.monster, rules.taste_scope).speed;
  odds::SeededDice dice{1};
  const auto knocks_out = [&](const Working& working, double& hp) {
    const double roll = working.roll.min + dice.unit() * (working.roll.max - working.roll.min);
    const double factor = dice.unit() < working.critical_chance ? working.critical_factor : 1;
    return (hp -= std::floor(working.before_roll * factor * roll + 0.5)) <= 0;
  };

  int wins = 0;
  for (int i = 0; i < battles; ++i) {
    std::array<double, 2> hp_of_target{1.0 * hits[0].hp(), 1.0 * hits[1].hp()};
    int winner = -1;
    for (int turn = 0; turn < odds::max_turns && winner < 0; ++turn) {
      const int first = speed_lead == 0 ? dice.pick(2) : int{speed_lead < 0};
      for (const int side : {first, 1 - first}) {
        if (winner < 0 && knocks_out(hits[side].working(), hp_of_target[side])) winner = side;
      }
    }
    wins += int{winner == 0};
  }
  return static_cast<double>(wins) / battles;
}

double exact_wins(int times, const Duel& duel, const odds::Terms& terms) {
  double wins = 0;
  for (int i = 0; i < times; ++i) wins += solve(duel, terms)->odds.win;
  return wins;
}

}  // namespace

namespace tuxcalc::bindings {

TUXCALC_MODULE(calls) {
  calls.add("sampledWins(battles, duel, terms)", call<sampled_wins>);
  calls.add("exactWins(times, duel, terms)", call<exact_wins>);
}

}  // namespace tuxcalc::bindings
