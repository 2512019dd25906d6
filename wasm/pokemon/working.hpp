#pragma once

#include <vector>
#include "pokemon/attack.hpp"

namespace tuxcalc::pokemon {

/// A modifier as people read it.
struct Factor {
  FormulaPart part;
  Cause cause;
  double value;
};

/// The first hit of an attack, figure by figure, and what a use costs its user.
struct Working {
  Cause stopped_by = Cause::none;
  Category category = Category::physical;
  bool is_fixed = false;
  bool is_critical = false;
  bool is_burned = false;
  bool is_shielded = false;  ///< Disguise or Ice Face takes the first hit.
  bool may_endure = false;
  bool moves_first = false;
  double critical_chance = 0;
  double critical_factor = 1;
  double stab = 1;
  int listed_power = 0;
  int power = 0;
  Stat attack_stat = Stat::atk;
  Stat defence_stat = Stat::def;
  int attack_stage = 0;
  int defence_stage = 0;
  double attack = 0;
  double defence = 0;
  double base = 0;
  std::vector<Factor> factors;
  odds::Span recoil;
  odds::Span drain;
};

Working working_of(const Attack& attack);

}  // namespace tuxcalc::pokemon
