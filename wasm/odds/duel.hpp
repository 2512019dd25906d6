#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "odds/dice.hpp"
#include "odds/knockout.hpp"
#include "odds/pruning.hpp"
#include "odds/state_chances.hpp"

namespace tuxcalc::odds {

inline constexpr int max_turns = max_uses;

/// Where a battle stands after a piece of it. A game with many rolls plays a turn in pieces, so that states merge
/// between them.
enum class Standing : std::uint8_t { mid_turn, next_turn, win, lose, draw };

/// Seen from the first side. The four chances sum to 1.
struct DuelOdds {
  double win = 0;
  double lose = 0;
  double draw = 0;
  double unresolved = 0;      ///< Pruned, or still fighting after the last turn.
  std::vector<double> turns;  ///< Entry n is the chance that it ends on turn n + 1.
  double mean_turns = 0;      ///< Over the fights that end.

  /// Counts an ending on the turn in progress.
  void end_turn_with(Standing standing, double chance) {
    (standing == Standing::win ? win : standing == Standing::lose ? lose : draw) += chance;
    turns.back() += chance;
  }

  /// Makes the only possible ending exactly 1, keeps any other under 1, and sums up the turns.
  void settle();
};

constexpr Standing standing_of(bool first_stands, bool second_stands, Standing otherwise = Standing::next_turn) {
  if (first_stands) return second_stands ? otherwise : Standing::win;
  return second_stands ? Standing::lose : Standing::draw;
}

/// Bounds the time of a duel to about a second.
inline constexpr int max_plays_per_duel = 1'500'000;

/// Carries the chance of each battle state forward, turn by turn. `play(state, dice)` plays the next piece of a turn
/// and returns the `Standing`. Nothing is sampled, and no chance is dropped: what is pruned is unresolved.
template <PackedState State>
DuelOdds solve_duel(const State& start, auto play, int most_plays = max_plays_per_duel) {
  DuelOdds odds;
  Pruning pruning{most_plays};
  Paths paths;
  StateChances<State> current;
  StateChances<State> mid_turn;
  StateChances<State> next_turn;
  current.add(start, 1);

  const auto advance = [&](const State& from, double chance_of_from) {
    State state = from;
    const Standing standing = play(state, paths);
    const double chance = chance_of_from * paths.weight();
    pruning.count_play();
    if (standing != Standing::mid_turn && standing != Standing::next_turn) return odds.end_turn_with(standing, chance);
    (standing == Standing::mid_turn ? mid_turn : next_turn).add(state, chance);
  };

  while (!current.empty() && odds.turns.size() < max_turns) {
    odds.turns.push_back(0);
    while (!current.empty()) {
      pruning.survey(current);
      for (const auto& entry : current) {
        if (pruning.keeps(entry.chance)) {
          paths.each([&] { advance(entry.state, entry.chance); });
        } else {
          odds.unresolved += entry.chance;
        }
      }
      current.clear();
      std::swap(current, mid_turn);
    }
    std::swap(current, next_turn);
  }
  for (const auto& entry : current) odds.unresolved += entry.chance;
  odds.settle();
  return odds;
}

/// The same answer in closed form, for a duel in which neither side's uses affect the other's: each has a knockout
/// curve of its own, and `first_leads` is the chance that the first side acts first in a turn.
DuelOdds race(const KnockoutCurve& first, const KnockoutCurve& second, double first_leads);

/// How a side chooses among its moves, which are named by their places in its list.
enum class Tactic : std::uint8_t { strongest, random, order };

struct Policy {
  Tactic tactic = Tactic::strongest;
  std::vector<int> order;      ///< Repeats from its start.
  std::optional<int> opening;  ///< Played on the first turn, before the tactic takes over.

  bool fits(int move_count) const;
};

inline constexpr int max_order_length = 12;

}  // namespace tuxcalc::odds
