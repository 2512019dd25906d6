#pragma once

#include <utility>

#include "odds/duel_odds.hpp"
#include "odds/policy.hpp"
#include "odds/pruning.hpp"
#include "odds/state_chances.hpp"

namespace tuxcalc::odds {

/// Carries the chance of each position forward, turn by turn, under fixed policies. Nothing is sampled, and no chance
/// is dropped: what is pruned is unresolved.
template <Game G>
DuelOdds carry_forward(const Match<G>& match, int most_plays) {
  using Position = Match<G>::Position;
  DuelOdds odds;
  Pruning pruning{most_plays};
  Paths paths;
  std::array<PolicyPicks<G>, 2> picks;
  StateChances<Position> current;
  StateChances<Position> mid_turn;
  StateChances<Position> next_turn;
  current.add(match.start(), 1);

  const auto advance = [&](const Position& from, double chance_of_from) {
    const auto& of_b = picks[1].of(match, from, 1);
    for (const auto& a : picks[0].of(match, from, 0)) {
      for (const auto& b : of_b) {
        paths.each([&] {
          Position position = from;
          const Standing standing = match.step(position, a.pick, b.pick, paths);
          const double chance = chance_of_from * (a.chance * b.chance * paths.weight());
          pruning.count_play();
          if (is_over(standing)) return odds.end_turn_with(standing, chance);
          (standing == Standing::mid_turn ? mid_turn : next_turn).add(position, chance);
        });
      }
    }
  };

  while (!current.empty() && odds.turns.size() < max_turns) {
    odds.turns.push_back(0);
    while (!current.empty()) {
      pruning.survey(current.chances());
      current.each([&](const Position& position, double chance) {
        if (pruning.keeps(chance)) return advance(position, chance);
        odds.unresolved += chance;
      });
      current.clear();
      std::swap(current, mid_turn);
    }
    std::swap(current, next_turn);
  }
  for (const double chance : current.chances()) odds.unresolved += chance;
  odds.settle();
  return odds;
}

}  // namespace tuxcalc::odds
