#include "pokemon/duel/duel.hpp"

#include "odds/grid_duel.hpp"
#include "pokemon/attack.hpp"
#include "pokemon/duel/referee.hpp"

namespace tuxcalc::pokemon {
namespace {

/// The odds, and how much of their `unresolved` was still fighting after `turns`.
std::pair<odds::DuelOdds, double> solve_for(const Duel& duel, int turns) {
  odds::GridDuel<State, Referee> solver;
  Referee referee{duel, solver.ranges(), turns};
  odds::DuelOdds found = solver.solve(referee, referee.start(), turns);
  return {std::move(found), solver.outlasted()};
}

}  // namespace

Result<odds::DuelOdds> solve(const Duel& duel) {
  Checks checks;
  checks.part("", validate(duel.rules)).part("field", validate(duel.field));
  for (const int side : {0, 1}) {
    const std::string name = side == 0 ? "a" : "b";
    const auto& [monster, moves, policy] = duel.sides[side];
    checks.part(name, validate(monster)).length(moves.size(), max_moves, name + ".moves");
    for (const Move& move : moves) checks.part(name + ".moves", validate(move));
    checks.that(policy.fits(static_cast<int>(moves.size())), "policy." + name, ProblemCode::unknown_move);
  }
  if (checks.failed()) return checks.failure();

  // Most fights end before most moves could run out of PP, and are far quicker to solve without counting it.
  constexpr int short_fight = 16;
  const auto [early, outlasted] = solve_for(duel, short_fight);
  if (outlasted < 1e-6 || outlasted < early.unresolved / 2) return early;
  return std::ranges::min(early, solve_for(duel, odds::max_turns).first, {}, &odds::DuelOdds::unresolved);
}

}  // namespace tuxcalc::pokemon
