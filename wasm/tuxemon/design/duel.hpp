#pragma once

#include "odds/duel.hpp"
#include "tuxemon/design/attack.hpp"

namespace tuxcalc::tuxemon::design {

struct Duelist {
  Monster monster;
  std::vector<Technique> techniques;
  odds::Policy policy;
};

/// `multipliers` scale the damage of both sides.
Result<odds::DuelOdds> duel(const Rules& rules, const Duelist& a, const Duelist& b,
                            const std::vector<double>& multipliers);

}  // namespace tuxcalc::tuxemon::design
