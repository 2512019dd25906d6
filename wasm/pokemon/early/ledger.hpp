#pragma once

#include <span>
#include <vector>
#include "odds/distribution.hpp"
#include "odds/hp_chances.hpp"
#include "pokemon/early/generation.hpp"
#include "pokemon/hit/terms.hpp"

namespace tuxcalc::pokemon {
struct Working;
}

namespace tuxcalc::pokemon::early {

/// A multiplier. These games apply each alone, and round down.
struct Ratio {
  int over;
  int under = 1;

  constexpr std::int64_t of(std::int64_t value) const { return value * over / under; }
  constexpr double value() const { return static_cast<double>(over) / under; }
};

inline constexpr Ratio unchanged{1};
inline constexpr Ratio halved{1, 2};
inline constexpr Ratio doubled{2};
inline constexpr Ratio half_again{3, 2};

/// The figures of one hit, as its generation's formula leaves them.
struct Ledger {
  struct Entry {
    FormulaPart part;
    Cause cause;
    Ratio ratio;
  };

  /// The hit must deal damage by the formula.
  explicit Ledger(const Hit& hit);

  /// If `holds`, multiplies the figure of `part` and records why. `base` and `final` both change `damage`, before and
  /// after the formula adds its 2.
  void apply(bool holds, FormulaPart part, Cause cause, Ratio ratio);
  void record(bool holds, FormulaPart part, Cause cause, Ratio ratio);
  void add_roll(std::int64_t dealt);

  std::span<const Entry> entries() const { return {entries_.data(), entry_count_}; }
  std::span<const int> rolls() const { return {rolls_.data(), roll_count_}; }

  StatTerm attack_term;
  StatTerm defence_term;
  std::int64_t power;
  std::int64_t attack;
  std::int64_t defence;
  std::int64_t base = 0;  ///< What level, power and the two stats give.
  std::int64_t damage = 0;
  int level;
  Ratio stab;
  bool is_burned;

 private:
  std::size_t entry_count_ = 0;
  std::size_t roll_count_ = 0;
  std::array<Entry, 24> entries_;
  std::array<int, 39> rolls_;
};

/// The damage of a hit that deals any. In generation 1 that is a whole use, as later hits repeat the first.
class Strike {
 public:
  explicit Strike(const Hit& hit);

  /// Of the first hit.
  std::span<const int> rolls() const { return {rolls_.data(), count_}; }
  odds::Span span() const;
  void add_to(std::vector<odds::Outcome>& outcomes, double weight, int cap) const;

 private:
  std::size_t count_;
  std::array<int, 39> rolls_{};
  int least_hits_ = 1;
  int most_hits_ = 1;
};

void add_formula(Working& working, const Hit& hit);

}  // namespace tuxcalc::pokemon::early
