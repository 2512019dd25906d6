#pragma once

#include "bindings/tuxemon/game.hpp"

namespace tuxcalc::bindings {

/// What a page's own thread needs. The whole module, in game.cpp, adds the rest.
void add_light(auto& calls) {
  add_shared(calls);
  calls.add("gameProfile(monster)", call<profile>);
  calls.add("gameGrowth(monster)", call<growth>);
  calls.add("gameAttack(matchup, assume)", call<attack>);
  calls.add("gameAttackSummary(matchup, assume)", call<attack_summary>);
  calls.add("gameStance(matchup)", call<stance>);
  calls.add("gameTurnOrder(matchup)", call<turn_order>);
  calls.add("gameThreshold(matchup, goal, hits)", call<threshold>);
  calls.add("gameEffectiveness(chart, attack, defence)", call<effectiveness>);
  calls.add("gameCapture(attempt)", call<capture>);
  calls.add("gameCaptureByHp(attempt)", call<capture_by_hp>);
  calls.add("gameFittingIvs(readings)", call<fitting_ivs>);
  calls.add("gameDoubts(readings)", call<doubts>);
  calls.add("gameTrainingOnLoad(saved)", call<training_on_load>);
  calls.add("gameAfterItem(monster, stat, amount)", call<after_item>);
  calls.add("gameAfterBattle(winner, foes, reward)", call<after_battle>);
  calls.add("gameBattlesUntil(winner, foes, reward, level)", call<battles_until>);
  calls.add("gameExperienceForLevel(level, group)", call<experience_for_level>);
  calls.add("gameBondChange(preference)", call<bond_change>);
  calls.add("gameChangedBond(bond, change)", call<changed_bond>);
  calls.add("gameStatSpread(monster, stat, cold, warm)", call<stat_spread>);
  calls.add("gameTableOdds(table, winner)", call<table_odds>);
  calls.add("gamePrize(levels, perLevel)", call<prize>);
  calls.constant("maxTrainingPerStat", max_training_per_stat);
  calls.constant("maxTrainingTotal", max_training_total);
}

}  // namespace tuxcalc::bindings
