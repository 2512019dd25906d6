#pragma once

#include <cmath>
#include <map>

#include "odds/finite/adviser.hpp"
#include "odds/finite/verdict.hpp"

namespace tuxcalc::odds {

/// The one way in for a finite game: it bounds the value, fixes the play, and follows that to its endings.
template <Finite G>
class FiniteDuel {
 public:
  using State = G::State;

  /// `effort` is a share of the full budget, which is some five seconds' worth.
  FiniteDuel(G& game, double effort, bool has_choices)
      : game_(game), search_(game), budget_(full_budget * effort), adviser_(game, search_, 2 * budget_ + 50'000) {
    if (has_choices) {
      // The loose looks leave out unlikely luck, so that a search which is cut short has still bounded the rest.
      search_.allow(budget_);
      for (const double tolerance : {0.2, 0.02, chance_tolerance})
        range_ = search_.bound(game.start(), {0, 1, tolerance});
      search_.allow(std::min(budget_ / 3, budget_ - search_.work()));
      range_ = search_.bound(game.start(), {0, 1, margin_tolerance});
    }
    course_ = follow(play(game.start()), has_choices ? range_ : Range{1, 0}, true);
  }

  const Course& course() const { return course_; }
  /// Those of every step that the play may take.
  std::uint32_t marks() const { return marks_; }
  /// Whether the margin too is known to be the best, in nearly all fights.
  bool is_margin_proved() const { return unproved_ < 0.01; }

  /// A likelier state gets more of what is left for following the play.
  const Play& play(const State& state, double chance = 1) {
    const double left = std::max(0.0, 1.5 * budget_ - search_.work());
    return adviser_.play(state, chance * std::min(left / 8, budget_ / 100));
  }

  std::vector<Opening> openings(int side) {
    const State start = game_.start();
    const Play usual = play(start);
    const Choices choices = game_.choices(start, side);
    std::vector<Opening> all;
    for (int place = 0; place < choices.size(); ++place) {
      const int move = choices[place].move;
      if (std::ranges::find(all, move, &Opening::move) != all.end()) continue;
      double share = 0;
      for (const SharedChoice& each : usual.mixes[side]) share += each.choice.move == move ? each.share : 0;
      if (share > 1 - 1e-9) {
        all.push_back({move, 1, course_});
        continue;
      }
      const Play forced = adviser_.play_with(start, usual, side, move, budget_ / 16);
      all.push_back({move, share, follow(forced, range_after(forced), false)});
    }
    return all;
  }

 private:
  static constexpr double full_budget = 16'000'000;
  static constexpr int most_turns = 2000;
  static constexpr double least_chance = 1e-12;

  struct Waiting {
    StateIndex<State> states;
    std::vector<double> chances;
  };

  struct Following {
    Course course;
    std::map<int, Waiting> by_turn;
    bool is_main;
  };

  void each_pair(const Play& play, auto visit) {
    for (const SharedChoice& first : play.mixes[0]) {
      for (const SharedChoice& second : play.mixes[1]) visit(first.choice, second.choice, first.share * second.share);
    }
  }

  void each_sequel(const State& state, const Play& play, auto visit) {
    each_pair(play, [&](Choice first, Choice second, double share) {
      paths_.each([&] {
        State next = state;
        const Stride stride = game_.stride(next, first, second, paths_);
        visit(next, stride, share * paths_.weight());
      });
    });
  }

  Range range_after(const Play& first) {
    Range sum{0, 0};
    search_.allow(budget_ / 16);
    each_sequel(game_.start(), first, [&](const State& next, Stride stride, double chance) {
      const double value = value_of(stride.standing, game_.margin(next));
      const Range range =
          is_over(stride.standing) ? Range{value, value} : search_.bound(next, {0, 1, chance_tolerance});
      sum = {sum.low + chance * range.low, sum.high + chance * range.high};
    });
    return sum;
  }

  void end(Course& course, const State& state, Standing ending, int turn, double chance) {
    DuelOdds& odds = course.odds;
    (ending == Standing::win ? odds.win : ending == Standing::lose ? odds.lose : odds.draw) += chance;
    if (std::ssize(odds.turns) < turn) odds.turns.resize(turn);
    odds.turns[turn - 1] += chance;
    for (const int side : {0, 1}) course.ratings[side] += chance * game_.ratings(state)[side];
  }

  /// Turns in which both sides idle are not counted: their chance goes to whatever breaks them off.
  void spread(Following& following, const State& state, const Play& play, int turn, double chance) {
    double moving = 0;
    each_sequel(state, play, [&](const State& next, Stride stride, double part) {
      if (!is_same(next, state)) moving += part;
      if (following.is_main && chance * part > 1e-4) marks_ |= stride.marks;
    });
    if (moving < 1e-10) return end(following.course, state, game_.deadlock(state), turn + 1, chance);
    each_sequel(state, play, [&](const State& next, Stride stride, double part) {
      if (is_same(next, state)) return;
      const double reach = chance * part / moving;
      if (is_over(stride.standing)) return end(following.course, next, stride.standing, turn + stride.turns, reach);
      Waiting& waiting = following.by_turn[turn + stride.turns];
      const std::uint32_t number = waiting.states.add(next);
      if (number == waiting.chances.size()) waiting.chances.push_back(0);
      waiting.chances[number] += reach;
    });
  }

  Course follow(const Play& first, Range range, bool is_main) {
    Following following{{}, {}, is_main};
    Course& course = following.course;
    if (is_main && !first.is_margin_proved) unproved_ = 1;
    spread(following, game_.start(), first, 0, 1);
    // Past this many states, ever likelier ones are dropped.
    const double most_states = std::max(2000.0, budget_ / 200);
    double states = 0;
    while (!following.by_turn.empty()) {
      const auto next = following.by_turn.extract(following.by_turn.begin());
      const Waiting& waiting = next.mapped();
      for (std::uint32_t number = 0; number < waiting.states.size(); ++number) {
        const double chance = waiting.chances[number];
        const double crowding = states / most_states;
        if (next.key() > most_turns || chance < least_chance + 1e-6 * crowding * crowding * crowding * crowding) {
          course.odds.unresolved += chance;
          continue;
        }
        ++states;
        const Play& each = play(waiting.states[number], chance);
        if (is_main && !each.is_margin_proved) unproved_ += chance;
        spread(following, waiting.states[number], each, next.key(), chance);
      }
    }

    DuelOdds& odds = course.odds;
    const double ended = odds.win + odds.lose + odds.draw;
    for (double& rating : course.ratings) rating = ended > 0 ? std::round(rating / ended * 1e6) / 1e6 : 0;
    odds.settle();
    const double score = odds.win + odds.draw / 2;
    const double gap = std::max(range.high - score - odds.unresolved, score - range.low);
    course.gap = gap > 2 * margin_weight ? std::min(gap, 1.0) : 0;
    return course;
  }

  G& game_;
  BoundSearch<G> search_;
  double budget_;
  Adviser<G> adviser_;
  Paths paths_;
  Range range_;
  Course course_;
  std::uint32_t marks_ = 0;
  double unproved_ = 0;
};

}  // namespace tuxcalc::odds
