#pragma once

#include "pokemon/duel/best/pieces.hpp"

namespace tuxcalc::pokemon {

/// One count for all of a side's moves that have plenty of PP, so that states merge whichever of them were used. None
/// can be near its end while their total is small; once it is not, the count no longer says what may be chosen.
class PpPool {
 public:
  /// Pools nothing.
  PpPool() = default;
  explicit PpPool(const Referee& referee);

  bool is_empty() const { return slots_[0] == 0 && slots_[1] == 0; }

  /// Each side's total is kept in the first of its pooled slots.
  Moment pooled(Moment moment) const;

  /// Whether another turn could take one of the moves near its end.
  bool is_spent(const Moment& pooled) const;

 private:
  std::array<unsigned, 2> slots_{};  ///< A bit for each.
  std::array<int, 2> limits_{};
};

}  // namespace tuxcalc::pokemon
