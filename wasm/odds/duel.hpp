#pragma once

#include "odds/fixed_verdict.hpp"
#include "odds/forward.hpp"
#include "odds/grid_duel.hpp"
#include "odds/race.hpp"
#include "odds/sampling.hpp"
#include "odds/search/best_play.hpp"
#include "odds/terms.hpp"

namespace tuxcalc::odds {

/// A game that may say that this duel is a plain race.
template <typename G>
concept MayRace = requires(G game) {
  { game.as_race() } -> std::same_as<std::optional<Race>>;
};

template <Game G>
DuelOdds fixed_odds(const Match<G>& match, const Terms& terms) {
  if constexpr (MayRace<G>) {
    if (const std::optional<Race> race = match.game().as_race()) return run(*race, terms.policies);
  }
  if constexpr (WideInHp<G>) {
    return carry_grids_forward(match);
  } else {
    return carry_forward(match, terms.most_forward_plays());
  }
}

/// The one way in: the odds of any game under any policies, by the method that suits them.
/// Under best play, `watch.see(state, a, b)` is shown each step of some sampled fights, and `watch.finish` how many.
template <Game G, typename Watch = std::nullptr_t>
Verdict duel(G& game, const Terms& terms, Watch&& watch = {}) {
  const Match<G> match{game, terms.policies};
  if constexpr (Searchable<G>) {
    if (match.is_best(0) || match.is_best(1)) return BestPlay<G>{match, terms}.verdict(watch);
  }

  const auto play = [&](auto& position, Dice& dice) { return match.play(position, dice); };
  DuelOdds odds = fixed_odds(match, terms);
  Verdict verdict = fixed_verdict(std::move(odds), terms, match.start(), play);
  verdict.is_final = verdict.is_final || WideInHp<G>;
  return verdict;
}

}  // namespace tuxcalc::odds
