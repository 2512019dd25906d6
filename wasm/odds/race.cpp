#include "odds/race.hpp"

namespace tuxcalc::odds {
namespace {

/// The damage of each turn, which repeats from its start.
std::vector<Distribution> damage_by_turn(const Race::Runner& runner, const Policy& policy) {
  const std::vector<Distribution>& moves = runner.moves;
  if (moves.empty()) return {Distribution::certain(0)};
  std::vector<Distribution> cycle;
  if (policy.tactic == Tactic::order) {
    for (const int move : policy.order) cycle.push_back(moves[move]);
  } else if (policy.tactic == Tactic::random) {
    cycle.emplace_back();
    for (const Distribution& move : moves) cycle[0].add(move, 1.0 / static_cast<double>(moves.size()));
  } else {
    cycle = {moves[runner.strongest]};
  }
  if (!policy.opening) return cycle;

  std::vector<Distribution> turns{moves[*policy.opening]};
  while (turns.size() < max_turns) turns.push_back(cycle[(turns.size() - 1) % cycle.size()]);
  return turns;
}

}  // namespace

DuelOdds run(const Race& race, const Policies& policies) {
  const auto progress = [&](int side, int turns) {
    return knockout_curve(damage_by_turn(race.runners[side], policies[side]), race.runners[side].hp_to_take, turns);
  };
  const KnockoutCurve first = progress(0, max_turns);
  const KnockoutCurve second = progress(1, static_cast<int>(first.size()));

  DuelOdds odds;
  double first_before = 0;
  double second_before = 0;
  for (std::size_t turn = 0; turn < std::min(first.size(), second.size()); ++turn) {
    const double first_strikes = first[turn] - first_before;
    const double second_strikes = second[turn] - second_before;
    const double both_would = first_strikes * second_strikes;
    const double win = first_strikes * (1 - second[turn]) + both_would * race.first_leads;
    const double lose = second_strikes * (1 - first[turn]) + both_would * (1 - race.first_leads);
    odds.win += win;
    odds.lose += lose;
    odds.turns.push_back(win + lose);
    first_before = first[turn];
    second_before = second[turn];
  }
  odds.unresolved = (1 - first_before) * (1 - second_before);
  odds.settle();
  return odds;
}

}  // namespace tuxcalc::odds
