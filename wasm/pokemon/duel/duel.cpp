#include "pokemon/duel/duel.hpp"

#include "pokemon/attack.hpp"
#include "pokemon/duel/referee.hpp"

namespace tuxcalc::pokemon {

Result<odds::DuelOdds> solve(const Duel& duel) {
  Checks checks;
  checks.part("", validate(duel.rules)).part("field", validate(duel.field));
  for (const int side : {0, 1}) {
    const std::string name = side == 0 ? "a" : "b";
    const auto& [monster, moves, policy] = duel.sides[side];
    checks.part(name, validate(monster)).that(moves.size() <= max_moves, name + ".moves", "can hold at most 4");
    for (const Move& move : moves) checks.part(name + ".moves", validate(move));
    checks.that(policy.fits(static_cast<int>(moves.size())), "policy." + name, "must name moves that it knows");
  }
  if (checks.failed()) return checks.failure();

  Referee referee{duel};
  return odds::solve_duel(referee.start(), [&](State& state, odds::Dice& dice) { return referee.play(state, dice); });
}

}  // namespace tuxcalc::pokemon
