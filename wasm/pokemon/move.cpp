#include "pokemon/move.hpp"

namespace tuxcalc::pokemon {

Result<void> validate(const Move& move) {
  Checks checks;
  checks.range(move.power, 0, 999, "power").range(move.accuracy, 0, 100, "accuracy");
  checks.range(move.priority, -7, 5, "priority").range(move.pp, 1, 99, "pp");
  checks.range(move.least_hits, 1, max_hits, "hits").range(move.most_hits, move.least_hits, max_hits, "hits");
  checks.that(move.least_hits == move.most_hits || (move.least_hits == 2 && move.most_hits == 5), "hits",
              ProblemCode::unsound);
  checks.range(move.critical_stage, 0, 4, "criticalStage");
  for (const Share& share : {move.recoil, move.drain, move.healing}) {
    checks.range(share.denominator, 1, 1000, "recoil").range(share.numerator, 0, share.denominator, "recoil");
  }
  for (const Effect& effect : move.effects) {
    checks.range(effect.chance, 0, 100, "effects");
    for (const int change : effect.stages.values) checks.range(change, -2 * max_stage, 2 * max_stage, "effects");
  }
  if (move.powering) checks.range(move.powering->power, 0, 999, "power");
  return checks.result();
}

}  // namespace tuxcalc::pokemon
