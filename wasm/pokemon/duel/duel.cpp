#include "pokemon/duel/duel.hpp"

#include "odds/duel.hpp"
#include "pokemon/attack.hpp"
#include "pokemon/duel/best/searched_duel.hpp"
#include "pokemon/duel/referee.hpp"

namespace tuxcalc::pokemon {

Result<odds::Verdict> solve(const Duel& duel, const odds::Terms& terms) {
  Checks checks;
  checks.part("", validate(duel.rules)).part("field", validate(duel.field));
  std::array<int, 2> move_counts{};
  for (const int side : {0, 1}) {
    const std::string name = side == 0 ? "a" : "b";
    const auto& [monster, moves] = duel.sides[side];
    checks.part(name, validate(monster)).length(moves.size(), max_moves, name + ".moves");
    for (const Move& move : moves) checks.part(name + ".moves", validate(move));
    move_counts[side] = static_cast<int>(moves.size());
  }
  if (checks.part("", validate(terms, move_counts)).failed()) return checks.failure();

  if (terms.policies[0].is_best() || terms.policies[1].is_best()) return best_play(duel, terms);
  Referee referee{duel};
  return odds::duel(referee, terms);
}

}  // namespace tuxcalc::pokemon
