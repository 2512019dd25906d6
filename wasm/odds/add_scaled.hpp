#pragma once

namespace tuxcalc::odds {

/// The inner loop of a convolution. It has no sum across lanes, so SIMD and scalar builds give the same bits.
inline void add_scaled(double* __restrict into, const double* __restrict from, int count, double scale) {
  for (int i = 0; i < count; ++i) into[i] += from[i] * scale;
}

}  // namespace tuxcalc::odds
