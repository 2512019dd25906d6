#pragma once

#include "tuxemon/vocabulary.hpp"

namespace tuxcalc::tuxemon::design {

/// The mean loss in each stat when `points` go one at a time, each from a uniformly chosen stat that still has any.
/// `points` is at most the total held, and at most the largest cap, 154, which keeps the counting within a double.
PerStat<double> expected_loss(Stats held, int points);

}  // namespace tuxcalc::tuxemon::design
