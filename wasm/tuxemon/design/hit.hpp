#pragma once

#include "tuxemon/design/attack.hpp"

namespace tuxcalc::tuxemon::design {

Fraction base_power(const Technique& technique);
Fraction type_factor(const TypeChart& chart, Types attack, Types defence);

/// One use of a technique, worked out as far as the roll. It expects valid input.
class Hit {
 public:
  Hit(const Rules& rules, const Attack& attack);

  int max_hp() const { return max_hp_; }
  int hp() const { return hp_; }
  const Working& working() const { return working_; }

  odds::Span span() const;
  std::optional<odds::Span> critical_span() const;
  odds::Distribution outcomes() const;

  /// Before rounding, and overkill included.
  double mean() const;

 private:
  Fraction centre_;
  Working working_;
  double lands_ = 1;
  double is_critical_ = 0;
  int max_hp_ = 0;
  int hp_ = 0;
};

}  // namespace tuxcalc::tuxemon::design
