#pragma once

#include "odds/dice.hpp"
#include "pokemon/early/era.hpp"
#include "pokemon/hit/hit.hpp"

/// The facts in early/ and gen1/ to gen4/ come from Pokémon Showdown's simulator (@pkmn/sim, MIT, Guangcong Luo and
/// other contributors) and Smogon's calculator (@smogon/calc, MIT, Honko and other contributors).
namespace tuxcalc::pokemon::early {

struct Ledger;

/// All that sets one of generations 1 to 4 apart. Each is defined in its own folder.
struct Generation {
  /// Settles a hit's type, category, effectiveness, obstacle and power.
  void (*settle)(Hit&);
  void (*work_out)(const Hit&, Ledger&);
  double (*accuracy)(const Hit&);
  double (*critical_chance)(const Hit&);
  /// Of an effect that the move lists; Serene Grace is counted apart.
  double (*secondary_chance)(const Hit&, const Effect&);
  int (*stat)(const Battler&, Stat);
  /// What a confused monster does to itself.
  int (*own_blow)(const Battler&, odds::Dice&);

  int critical_factor = 2;
  int status_one_in = 8;  ///< The HP that poison or a burn takes.
  int sand_one_in = 16;
  int longest_binding = 5;  ///< In turns that hurt; the shortest is 2.
  int longest_sleep = 4;    ///< In turns lost; the shortest is 1.
  double full_paralysis = 0.25;
  double thaw_before_move = 0.2;
  double thaw_after_turn = 0;
  double focus_band = 0.1;
};

const Generation& rules_of(int generation);
inline const Generation& rules_of(const Battler& self) { return rules_of(self.generation()); }

}  // namespace tuxcalc::pokemon::early
