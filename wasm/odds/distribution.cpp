#include "odds/distribution.hpp"

#include <algorithm>

namespace tuxcalc::odds {

Distribution Distribution::certain(int value) {
  Distribution distribution;
  distribution.add(value, 1);
  return distribution;
}

void Distribution::cover(int value) {
  if (empty()) least_ = value;
  if (value < least_) {
    chances_.insert(chances_.begin(), least_ - value, 0);
    least_ = value;
  }
  if (value > most()) chances_.resize(value - least_ + 1);
}

void Distribution::add(int value, double chance) {
  if (chance <= 0) return;
  cover(value);
  chances_[value - least_] += chance;
}

void Distribution::add(const Distribution& other, double weight) {
  if (weight <= 0 || other.empty()) return;
  cover(other.least());
  cover(other.most());
  for (int value = other.least(); value <= other.most(); ++value) {
    chances_[value - least_] += other.chance_of(value) * weight;
  }
}

void Distribution::settle_if_certain() {
  if (chances_.size() == 1) chances_[0] = 1;
}

double Distribution::chance_of(int value) const {
  return value < least() || value > most() ? 0 : chances_[value - least_];
}

double Distribution::mean() const {
  double sum = 0;
  for (int value = least(); value <= most(); ++value) sum += value * chance_of(value);
  return sum;
}

namespace {

/// The roll's interval, in a unit so fine that its ends and every rounding boundary are whole.
struct Interval {
  Wide low;
  Wide high;
  Wide half;

  explicit Interval(const RoundedRoll& roll)
      : low{roll.centre.numerator() * roll.low_percent},
        high{roll.centre.numerator() * roll.high_percent},
        half{roll.centre.denominator() * 50} {}

  std::int64_t least() const { return static_cast<std::int64_t>((low + half) / (2 * half)); }
  std::int64_t most() const { return std::max(least(), static_cast<std::int64_t>((high + half - 1) / (2 * half))); }
  Wide start_of(int value) const { return (2 * Wide{value} - 1) * half; }
  double share(Wide from, Wide to) const { return Fraction{to - from, high - low}.to_double(); }
};

}  // namespace

Span RoundedRoll::span() const {
  const Interval interval{*this};
  return {static_cast<double>(interval.least()), static_cast<double>(interval.most())};
}

Distribution RoundedRoll::distribution(int cap) const {
  const Interval interval{*this};
  const auto first = static_cast<int>(std::min<std::int64_t>(interval.least(), cap));
  const auto last = static_cast<int>(std::min<std::int64_t>(interval.most(), cap));
  if (first == last) return Distribution::certain(first);

  Distribution rolled;
  rolled.add(first, interval.share(interval.low, interval.start_of(first + 1)));
  const double whole_step = interval.share(0, 2 * interval.half);
  for (int value = first + 1; value < last; ++value) rolled.add(value, whole_step);
  rolled.add(last, interval.share(interval.start_of(last), interval.high));
  return rolled;
}

}  // namespace tuxcalc::odds
