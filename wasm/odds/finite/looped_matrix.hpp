#pragma once

#include <cmath>
#include <vector>

#include "odds/search/matrix_game.hpp"

namespace tuxcalc::odds {

/// A matrix game in which some cells, those where both sides idle, lead back to the game itself.
class LoopedMatrix {
 public:
  void reset(int columns) {
    columns_ = columns;
    payoffs_.clear();
    loops_.clear();
  }

  /// Cells come row by row.
  void add(double payoff, bool is_loop) {
    if (is_loop) loops_.push_back(payoffs_.size());
    payoffs_.push_back(payoff);
  }

  /// The value with a time limit that is far off, and pays `deadlock`: the fixed point that is nearest to that.
  double solve(double deadlock) {
    double near = value_with(deadlock);
    if (loops_.empty() || std::abs(near - deadlock) < rounding) return near;
    const double direction = near > deadlock ? 1 : -1;
    const auto falls_short = [&](double value) { return direction * (value_with(value) - value) > rounding; };
    if (!falls_short(near)) return near;
    double far = value_with(direction > 0 ? 1 : 0);
    while (std::abs(far - near) > 10 * rounding) {
      const double middle = (near + far) / 2;
      (falls_short(middle) ? near : far) = middle;
    }
    return value_with(far);
  }

  /// How often a side plays each choice, in the game last solved.
  std::span<const double> shares(int side) const { return side == 0 ? game_.row_shares() : game_.column_shares(); }

  /// The cells of all the games solved so far.
  double work() const { return work_; }

 private:
  static constexpr double rounding = 1e-13;

  double value_with(double loop) {
    for (const std::size_t cell : loops_) payoffs_[cell] = loop;
    work_ += static_cast<double>(payoffs_.size());
    return game_.solve(payoffs_, columns_);
  }

  MatrixGame game_;
  std::vector<double> payoffs_;
  std::vector<std::size_t> loops_;
  int columns_ = 1;
  double work_ = 0;
};

}  // namespace tuxcalc::odds
