#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "odds/fraction.hpp"

namespace tuxcalc::odds {

/// The chance of each whole number, stored densely from the least possible value to the greatest.
class Distribution {
 public:
  Distribution() = default;
  static Distribution certain(int value);

  /// Adding no chance changes nothing, so `least` and `most` are always possible values.
  void add(int value, double chance);
  void add(const Distribution& other, double weight);

  /// Makes the chance of a lone value exactly 1, whatever its parts summed to.
  void settle_if_certain();

  bool empty() const { return chances_.empty(); }
  int least() const { return least_; }
  int most() const { return least_ + static_cast<int>(chances_.size()) - 1; }
  double chance_of(int value) const;
  double mean() const;
  std::span<const double> chances() const { return chances_; }

 private:
  void cover(int value);

  int least_ = 0;
  std::vector<double> chances_;
};

/// Whole numbers held as doubles, because uncapped damage can pass 32 bits.
struct Span {
  double min = 0;
  double max = 0;
  friend bool operator==(Span, Span) = default;
};

/// `centre` times a uniform real number from `low_percent` to `high_percent`, rounded to the nearest integer.
struct RoundedRoll {
  Fraction centre;
  int low_percent = 100;
  int high_percent = 100;

  /// Leaves out a value that only the interval's very end rounds to, since its chance is 0.
  Span span() const;

  /// Every value from `cap` up is merged into `cap`.
  Distribution distribution(int cap) const;
};

}  // namespace tuxcalc::odds
