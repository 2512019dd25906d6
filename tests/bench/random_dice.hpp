#pragma once

#include <cstdint>

#include "odds/dice.hpp"

namespace tuxcalc::testing {

/// The cheapest honest luck (xorshift), so that sampling is timed at its best.
class RandomDice final : public odds::Dice {
 public:
  double unit() {
    state_ ^= state_ << 13;
    state_ ^= state_ >> 7;
    state_ ^= state_ << 17;
    return static_cast<double>(state_ >> 11) * 0x1p-53;
  }

 private:
  bool toss(double of_true) override { return unit() < of_true; }
  int roll(int count) override { return static_cast<int>(unit() * count); }

  std::uint64_t state_ = 88172645463325252;
};

}  // namespace tuxcalc::testing
