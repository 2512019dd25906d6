#pragma once

#include <span>
#include <vector>

#include "odds/state_index.hpp"

namespace tuxcalc::odds {

/// The chance of each state, with equal states merged. It keeps the order of arrival, so every build sums alike.
template <PackedState State>
class StateChances {
 public:
  void add(const State& state, double chance) {
    const std::uint32_t number = states_.add(state);
    if (number == chances_.size()) chances_.push_back(0);
    chances_[number] += chance;
  }

  void each(auto visit) const {
    for (std::uint32_t number = 0; number < states_.size(); ++number) visit(states_[number], chances_[number]);
  }

  void clear() {
    states_.clear();
    chances_.clear();
  }

  bool empty() const { return chances_.empty(); }
  std::span<const double> chances() const { return chances_; }

 private:
  StateIndex<State> states_;
  std::vector<double> chances_;
};

}  // namespace tuxcalc::odds
