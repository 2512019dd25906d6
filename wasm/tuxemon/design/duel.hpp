#pragma once

#include "odds/duel_odds.hpp"
#include "odds/terms.hpp"
#include "tuxemon/design/attack.hpp"

namespace tuxcalc::tuxemon::design {

struct Duelist {
  Monster monster;
  std::vector<Technique> techniques;
  std::vector<int> move_numbers;  ///< By which a policy names each technique.
  bool is_fainted = false;
};

struct Duel {
  Rules rules;
  std::vector<Duelist> a;
  std::vector<Duelist> b;
  std::vector<double> multipliers;  ///< They scale the damage of both sides.
};

Result<odds::Verdict> solve(const Duel& duel, const odds::Terms& terms);

}  // namespace tuxcalc::tuxemon::design
