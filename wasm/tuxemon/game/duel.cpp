#include "tuxemon/game/duel.hpp"

#include "tuxemon/game/battle/choice.hpp"

namespace tuxcalc::tuxemon::game {

odds::Standing play_round(const Battle& battle, State& state, odds::Dice& dice, const odds::Policy& a,
                          const odds::Policy& b) {
  Round round{battle, state, dice};
  round.begin();
  // Both choose from how things stood before either choice woke a sleeper or ended a flinch.
  const State before = state;
  const Action a_chooses = choose(battle, state, round, dice, 0, a);
  const Condition a_after = std::exchange(state[0], before[0]);
  const Action b_chooses = choose(battle, state, round, dice, 1, b);
  state[0] = a_after;
  round.act({a_chooses, b_chooses});
  round.end();
  return odds::standing_of(state[0].hp > 0, state[1].hp > 0);
}

Result<odds::DuelOdds> duel(const Matchup& matchup, const odds::Policy& a, const odds::Policy& b) {
  Checks checks;
  checks.part("", validate(matchup, "a", "b"));
  checks.that(a.fits(static_cast<int>(matchup.a.techniques.size())), "policy.a", ProblemCode::unknown_move);
  checks.that(b.fits(static_cast<int>(matchup.b.techniques.size())), "policy.b", ProblemCode::unknown_move);
  if (checks.failed()) return checks.failure();

  const Battle battle{matchup};
  return odds::solve_duel(battle.start(),
                          [&](State& state, odds::Dice& dice) { return play_round(battle, state, dice, a, b); });
}

}  // namespace tuxcalc::tuxemon::game
