#include "odds/knockout.hpp"

/// A whole knockout curve for a roll around `damage`.
extern "C" double convolve(int damage, int hp) {
  using namespace tuxcalc::odds;
  return first_knockout(knockout_curve(RoundedRoll{damage, 85, 115}.distribution(hp), hp)).chance;
}
