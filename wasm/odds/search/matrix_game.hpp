#pragma once

#include <span>
#include <vector>

namespace tuxcalc::odds {

/// Solves zero-sum games in which one side picks a row, to get the most, as the other picks a column. It keeps its
/// working space from one to the next.
class MatrixGame {
 public:
  /// Gives the value. `payoffs` runs row by row, from 0 to 1. Where pure choices tie, it takes the favoured ones.
  double solve(std::span<const double> payoffs, int columns, int favoured_row = 0, int favoured_column = 0);

  /// How often each side plays each choice, in the game last solved.
  std::span<const double> row_shares() const { return row_shares_; }
  std::span<const double> column_shares() const { return column_shares_; }

 private:
  void mix(std::span<const double> payoffs, int rows, int columns);

  std::vector<double> row_shares_;
  std::vector<double> column_shares_;
  std::vector<double> tableau_;
  std::vector<int> labels_;
};

}  // namespace tuxcalc::odds
