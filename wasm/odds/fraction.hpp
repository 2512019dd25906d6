#pragma once

#include <cmath>
#include <cstdint>
#include <utility>

namespace tuxcalc::odds {

__extension__ using Wide = __int128;

/// An exact rational number that is not negative. Callers bound their inputs so that 128 bits are enough.
class Fraction {
 public:
  constexpr Fraction(Wide numerator = 0, Wide denominator = 1) : numerator_{numerator}, denominator_{denominator} {}

  /// The decimal that `value` stands for, given the finest step allowed: 0.1 in thousandths is 100/1000.
  static Fraction from_decimal(double value, int steps_per_unit) {
    return {std::llround(value * steps_per_unit), steps_per_unit};
  }

  constexpr Wide numerator() const { return numerator_; }
  constexpr Wide denominator() const { return denominator_; }

  /// Arithmetic does not reduce, since dividing 128 bits is slow in WebAssembly.
  constexpr Fraction reduced() const {
    Wide divisor = denominator_;
    for (Wide rest = numerator_; rest != 0;) divisor = std::exchange(rest, divisor % rest);
    return {numerator_ / divisor, denominator_ / divisor};
  }

  constexpr std::int64_t floor() const { return static_cast<std::int64_t>(numerator_ / denominator_); }

  /// A half goes up.
  constexpr std::int64_t nearest() const { return (*this + Fraction{1, 2}).floor(); }

  constexpr double to_double() const { return static_cast<double>(numerator_) / static_cast<double>(denominator_); }

  friend constexpr Fraction operator+(Fraction a, Fraction b) {
    return {a.numerator_ * b.denominator_ + b.numerator_ * a.denominator_, a.denominator_ * b.denominator_};
  }
  friend constexpr Fraction operator*(Fraction a, Fraction b) {
    return {a.numerator_ * b.numerator_, a.denominator_ * b.denominator_};
  }
  friend constexpr Fraction operator/(Fraction a, Fraction b) {
    return {a.numerator_ * b.denominator_, a.denominator_ * b.numerator_};
  }
  friend constexpr bool operator==(Fraction a, Fraction b) { return compare(a, b) == 0; }
  friend constexpr bool operator<(Fraction a, Fraction b) { return compare(a, b) < 0; }

 private:
  static constexpr Wide compare(Fraction a, Fraction b) {
    return a.numerator_ * b.denominator_ - b.numerator_ * a.denominator_;
  }

  Wide numerator_;
  Wide denominator_;
};

}  // namespace tuxcalc::odds
