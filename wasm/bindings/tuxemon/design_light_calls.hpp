#pragma once

#include "bindings/tuxemon/design.hpp"

namespace tuxcalc::bindings {

/// What a page's own thread needs. The whole module, in design.cpp, adds the rest.
void add_light(auto& calls) {
  add_shared(calls);
  calls.add("designSpecies(shape, stage, evolvesFurther, types)", call<species_from_game>);
  calls.add("designProfile(monster, scope)", call<profile>);
  calls.add("designGrowth(monster, scope)", call<growth>);
  calls.add("designAfterBattle(monster, opponents, scope)", call<after_battle>);
  calls.add("designAfterItem(monster, stat, amount, seed, scope)", call<after_item>);
  calls.add("designLevelThatFits(species, wanted)", call<level_that_fits>);
  calls.add("designBasePower(technique)", call<base_power_of>);
  calls.add("designEffectiveness(chart, attack, defence)", call<effectiveness>);
  calls.add("designAttack(rules, attack)", call<attack>);
  calls.add("designAttackSummary(rules, attack)", call<attack_summary>);
}

}  // namespace tuxcalc::bindings
