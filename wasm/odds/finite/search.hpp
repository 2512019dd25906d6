#pragma once

#include <vector>

#include "odds/finite/known_bounds.hpp"
#include "odds/finite/looped_matrix.hpp"
#include "odds/finite/table.hpp"

namespace tuxcalc::odds {

/// Alpha-beta for choices made at the same time. Each side in turn is made to show its choice first, which bounds the
/// value from its side. Only where those bounds leave the question open is the state solved as a matrix game.
/// Whatever it returns is a true bound, even when its budget runs out.
template <Finite G>
class BoundSearch {
 public:
  using State = G::State;
  using Cell = Table<G>::Cell;

  explicit BoundSearch(G& game) : game_(game), tables_(most_depth + 1) {}

  /// In steps played, or the like of that.
  double work() const { return work_ + matrix_.work() / 8 + known_.looks() / 40; }
  void allow(double more_work) { most_work_ = work() + more_work; }
  void charge(double work) { work_ += work; }
  bool is_spent() const { return work() >= most_work_ || known_.bytes() > most_bytes; }

  Range bound(const State& state, Question question, int depth = 0) {
    const auto [scene, amounts] = game_.reserves(state);
    auto& shelf = known_.shelf_of(scene);
    Range range = known_.recall(shelf, amounts).within(game_.limits(state));
    if (question.is_answered_by(range) || depth == most_depth || is_spent()) return range;

    Table<G>& table = tables_[depth];
    table.open(game_, state);
    for (const int side : {0, 1}) {
      for (int place = 1; place < table.size(side); ++place) {
        if (table.choice(side, place).code == shelf.favourites[side]) table.try_first(side, place);
      }
    }
    range = solve(table, question, range, depth);
    for (const int side : {0, 1}) shelf.favourites[side] = table.choice(side, table.order(side)[0]).code;
    known_.remember(shelf, amounts, range);
    return range;
  }

  /// Bounds a state by its own cells, so that they show how to play it.
  Range solve(Table<G>& table, Question question, Range range = {}, int depth = 0) {
    for (const int side : {0, 1}) {
      const Question open{std::max(question.floor, range.low + question.tolerance),
                          std::min(question.ceiling, range.high - question.tolerance), question.tolerance};
      range = range.within(Range{guarantee(table, side, open.seen_by(side), depth), 1}.seen_by(side));
      if (question.is_answered_by(range)) return range;
    }
    return is_spent() ? range : solve_mixed(table, question, range, depth);
  }

  Cell& cell(Table<G>& table, int row, int column) {
    return table.cell(game_, paths_, row, column, [&](const State& state) {
      ++work_;
      const auto [scene, amounts] = game_.reserves(state);
      return known_.recall(known_.shelf_of(scene), amounts).within(game_.limits(state));
    });
  }

  /// Asks of each sequel only what could answer the question, given what is known of the others.
  Range refine(Table<G>& table, Cell& cell, Question question, int depth) {
    double slack = question.tolerance;
    double chance_left = 1;
    for (auto& sequel : table.sequels(cell)) {
      if (question.is_answered_by(cell.range)) break;
      const Question part{sequel.range.high + (question.floor - cell.range.high) / sequel.chance,
                          sequel.range.low + (question.ceiling - cell.range.low) / sequel.chance,
                          std::max(question.tolerance, slack / chance_left)};
      if (!part.is_answered_by(sequel.range)) sequel.range = sequel.range.within(bound(sequel.state, part, depth + 1));
      slack -= sequel.chance * sequel.range.width();
      chance_left -= sequel.chance;
      table.sum_up(cell);
    }
    return cell.range;
  }

  double deadlock_value(const State& state) const { return value_of(game_.deadlock(state), game_.margin(state)); }

 private:
  /// Choices deep. It keeps the search within the module's stack.
  static constexpr int most_depth = 400;
  static constexpr std::size_t most_bytes = std::size_t{128} << 20;
  static constexpr double nothing = -2;

  Cell& cell_for(Table<G>& table, int side, int own, int other) {
    return side == 0 ? cell(table, own, other) : cell(table, other, own);
  }

  /// The most that one choice makes sure of, as `side` sees it. The best choice and its best answer are put first.
  double guarantee(Table<G>& table, int side, Question question, int depth) {
    double best = nothing;
    int best_place = table.order(side)[0];
    int best_answer = table.order(1 - side)[0];
    for (const int own : table.order(side)) {
      Question asked{std::max(question.floor, best + question.tolerance), question.ceiling, question.tolerance};
      Range least{-nothing, -nothing};
      int answer = 0;
      int answers_left = table.size(1 - side);
      for (const int other : table.order(1 - side)) {
        const Range range = pure_range(table, side, own, other, asked, depth);
        if (range.high < least.high) answer = other;
        least = {std::min(least.low, range.low), std::min(least.high, range.high)};
        asked.ceiling = std::min(asked.ceiling, least.high - question.tolerance);
        --answers_left;
        if (least.high <= asked.floor) break;
      }
      table.try_first(1 - side, answer);
      if (answers_left > 0 || least.low <= best) continue;
      best = least.low;
      if (best > question.floor) best_place = own, best_answer = answer;
      if (best >= question.ceiling) break;
    }
    if (best > question.floor) {
      table.try_first(side, best_place);
      table.try_first(1 - side, best_answer);
    }
    return best;
  }

  /// Where both idle, `side` may sit out the time, or break off at a moment that the other cannot guess.
  Range pure_range(Table<G>& table, int side, int own, int other, Question question, int depth) {
    Cell& played = cell_for(table, side, own, other);
    if (!played.is_loop) return refine(table, played, question.seen_by(side), depth).seen_by(side);
    const double deadlock = deadlock_value(table.state());
    Range best = Range{deadlock, deadlock}.seen_by(side);
    for (int instead = 0; instead < table.size(side) && best.low < question.ceiling; ++instead) {
      Cell& broken = cell_for(table, side, instead, other);
      if (broken.is_loop) continue;
      question.floor = std::max(question.floor, best.low);
      const Range range = refine(table, broken, question.seen_by(side), depth).seen_by(side);
      best = {std::max(best.low, range.low), std::max(best.high, range.high)};
    }
    return best;
  }

  /// Each side plays as if every doubt fell its way. The value's doubt is then no more than that of the cells which
  /// they reach, so only those are searched.
  [[gnu::noinline]] Range solve_mixed(Table<G>& table, Question question, Range range, int depth) {
    const int columns = table.size(1);
    const int cells = table.size(0) * columns;
    const Question exact{0, 1, question.tolerance};
    std::vector<double> doubts;
    for (int round = 0; round <= cells; ++round) {
      const double high = value_by(table, &Range::high);
      hopeful_rows_.assign(matrix_.shares(0).begin(), matrix_.shares(0).end());
      range = range.within({value_by(table, &Range::low), high});
      if (question.is_answered_by(range) || is_spent()) break;

      doubts.clear();
      for (int at = 0; at < cells; ++at) {
        const Cell& each = cell(table, at / columns, at % columns);
        // Two sides that idle reach no cell, yet the others decide whether they should.
        const double reach = hopeful_rows_[at / columns] * matrix_.shares(1)[at % columns] + 1e-15;
        doubts.push_back(each.is_loop || exact.is_answered_by(each.range) ? 0 : reach * each.range.width());
      }
      const double most_doubt = std::ranges::max(doubts);
      if (most_doubt == 0) break;
      for (int at = 0; at < cells; ++at) {
        if (doubts[at] >= most_doubt / 8) refine(table, cell(table, at / columns, at % columns), exact, depth);
      }
    }
    return range;
  }

  double value_by(Table<G>& table, double Range::* end) {
    matrix_.reset(table.size(1));
    for (int row = 0; row < table.size(0); ++row) {
      for (int column = 0; column < table.size(1); ++column) {
        const Cell& each = cell(table, row, column);
        matrix_.add(each.range.*end, each.is_loop);
      }
    }
    return matrix_.solve(deadlock_value(table.state()));
  }

  G& game_;
  KnownBounds<State> known_;
  std::vector<Table<G>> tables_;  ///< One for each depth.
  Paths paths_;
  LoopedMatrix matrix_;
  std::vector<double> hopeful_rows_;
  double work_ = 0;
  double most_work_ = 0;
};

}  // namespace tuxcalc::odds
