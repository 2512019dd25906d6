#pragma once

#include <vector>
#include "odds/distribution.hpp"
#include "odds/hp_chances.hpp"
#include "pokemon/early/ledger.hpp"
#include "pokemon/hit/main_series.hpp"

namespace tuxcalc::pokemon {

/// What one hit can deal, by the battle's formula.
class Damage {
 public:
  explicit Damage(const Hit& hit);

  odds::Span span() const;

  /// OpenMon's roll is continuous, so for it these are 16 even steps along it.
  std::vector<int> rolls() const;

  /// Merges in each damage with `weight` times its chance, keeping `outcomes` in rising order. None passes `cap`.
  void add_to(std::vector<odds::Outcome>& outcomes, double weight, int cap) const;

 private:
  Rolls rolls_{};
  int generation_;
  std::optional<early::Strike> early_;
  std::optional<odds::RoundedRoll> real_;
};

}  // namespace tuxcalc::pokemon
