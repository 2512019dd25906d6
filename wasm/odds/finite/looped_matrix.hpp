#pragma once

#include <algorithm>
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
    double value = value_with(deadlock);
    if (loops_.empty() || std::abs(value - deadlock) < rounding) return value;
    const double direction = value > deadlock ? 1 : -1;
    double near = deadlock;
    double far = direction > 0 ? std::max(1.0, std::ranges::max(payoffs_)) : 0;
    // Newton's method, and halving where that strays or is slow.
    double tried = deadlock;
    for (int steps = 0; std::abs(far - near) > 10 * rounding; ++steps) {
      const double leaving = 1 - loop_share();
      if (std::abs(value - tried) <= rounding && leaving > 1e-4) return value;
      (direction * (value - tried) > rounding ? near : far) = tried;
      const double next = tried + (value - tried) / std::max(leaving, rounding);
      const bool is_inside = direction * (next - near) > 0 && direction * (far - next) > 0;
      tried = is_inside && steps < 12 ? next : (near + far) / 2;
      value = value_with(tried);
    }
    return value_with(far);
  }

  /// The value if the cells that lead back paid `loop`.
  double value_with(double loop) {
    for (const std::size_t cell : loops_) payoffs_[cell] = loop;
    work_ += static_cast<double>(payoffs_.size());
    return game_.solve(payoffs_, columns_);
  }

  /// How often a side plays each choice, in the game last solved.
  std::span<const double> shares(int side) const { return side == 0 ? game_.row_shares() : game_.column_shares(); }

  /// The same, without its shares under `least` if a side can drop them at a cost of no more than `affordable`.
  std::vector<double> plain_shares(int side, double least, double affordable) const {
    const std::vector<double> all(shares(side).begin(), shares(side).end());
    std::vector<double> plain = all;
    double total = 0;
    for (double& share : plain) total += share = share < least ? 0 : share;
    for (double& share : plain) share /= total;
    return guarantee(side, plain) >= guarantee(side, all) - affordable ? plain : all;
  }

  /// The cells of all the games solved so far.
  double work() const { return work_; }

 private:
  static constexpr double rounding = 1e-13;

  double loop_share() const {
    double share = 0;
    for (const std::size_t cell : loops_) share += shares(0)[cell / columns_] * shares(1)[cell % columns_];
    return share;
  }

  /// As `side` sees it.
  double guarantee(int side, const std::vector<double>& mix) const {
    const std::size_t columns = columns_;
    std::vector<double> answers(shares(1 - side).size());
    for (std::size_t cell = 0; cell < payoffs_.size(); ++cell) {
      if (side == 0) answers[cell % columns] += mix[cell / columns] * payoffs_[cell];
      if (side == 1) answers[cell / columns] -= mix[cell % columns] * payoffs_[cell];
    }
    return std::ranges::min(answers);
  }

  MatrixGame game_;
  std::vector<double> payoffs_;
  std::vector<std::size_t> loops_;
  int columns_ = 1;
  double work_ = 0;
};

}  // namespace tuxcalc::odds
