#pragma once

#include "odds/sampling.hpp"
#include "odds/search/numbered_game.hpp"
#include "odds/search/search.hpp"
#include "odds/terms.hpp"

namespace tuxcalc::odds {

/// How many fights a watcher is shown.
inline constexpr int watched_fights = 400;

/// Runs the search on a match, puts what it finds in the game's terms, and samples what it leaves unresolved.
template <Searchable G>
class BestPlay {
 public:
  BestPlay(const Match<G>& match, const Terms& terms)
      : match_{match},
        terms_{terms},
        board_{match},
        search_{board_,
                {match.is_best(0) && match.is_best(1), terms.wants_advice, terms.most_search_work(), Tabled<G>}},
        dice_{terms.seed} {}

  template <typename Watch>
  Verdict verdict(Watch& watch) {
    Verdict found = seen_by_first(search_.run());
    found.estimate = estimate(found.odds, root, most_fights());
    for (const NodeId node : terms_.wants_advice ? search_.decisions() : std::vector<NodeId>{}) {
      found.decisions.push_back({advice_at(node, 0, found), advice_at(node, 1, found)});
    }
    if constexpr (!std::is_null_pointer_v<Watch>) {
      const auto play = [&](Position& position, int /*step*/) {
        const std::array picks{pick(position, 0), pick(position, 1)};
        watch.see(position.state, picks[0].choice, picks[1].choice);
        return match_.step(position, picks[0], picks[1], dice_);
      };
      if (terms_.wants_advice) watch.finish(sample(match_.start(), watched_fights, play).fights);
    }
    return found;
  }

 private:
  using Position = Match<G>::Position;

  int most_fights() const {
    if constexpr (Tabled<G>) return std::max(200, terms_.fights() / G::cost_of_fight);
    return terms_.fights();
  }

  Verdict seen_by_first(Verdict found) const {
    if (board_.is_reversed()) std::swap(found.odds.win, found.odds.lose);
    return found;
  }

  /// By the advice, which beyond the graph is the hunch.
  Match<G>::Pick pick(Position& position, int side, std::optional<int> place = {}) {
    const Choices choices = match_.choices(position, side);
    if (!place && match_.is_best(side) && choices.size() > 1) {
      if (const auto node = board_.find(position)) place = search_.advised(*node, board_.across(side), dice_.unit());
    }
    return place ? match_.pick_at(position, side, choices, *place) : match_.by_policy(position, side, choices, dice_);
  }

  std::optional<Estimate> estimate(const DuelOdds& odds, NodeId from, int fights, std::optional<Deviation> first = {}) {
    if (odds.unresolved <= worth_sampling) return std::nullopt;
    const Tally tally = sample(board_.position_of(from), fights, [&](Position& position, int step) {
      const auto pick_of = [&](int side) {
        return pick(position, side, step == 0 && first && first->side == side ? first->place : std::optional<int>{});
      };
      const auto a = pick_of(0);
      return match_.step(position, a, pick_of(1), dice_);
    });
    return estimate_of(tally, odds.win, odds.unresolved);
  }

  std::vector<Advice> advice_at(NodeId node, int side, const Verdict& whole) {
    Position position = board_.position_of(node);
    const Choices choices = match_.choices(position, side);
    std::vector<Advice> list;
    for (int place = 0; match_.is_best(side) && place < choices.size(); ++place) {
      const double share = search_.share(node, board_.across(side), place);
      const Verdict found = seen_by_first(search_.after(node, {board_.across(side), place}));
      const DuelOdds& odds = found.odds;
      const int fights = std::max(100, most_fights() / std::max(4, choices.size()));
      const bool is_as_advised = search_.is_as_advised(node, {board_.across(side), place});
      list.push_back({choices[place].code, share, odds.win, odds.draw, odds.unresolved, found.gap,
                      is_as_advised ? whole.estimate : estimate(odds, node, fights, Deviation{side, place})});
    }
    return list;
  }

  const Match<G>& match_;
  const Terms& terms_;
  NumberedGame<G> board_;
  Search search_;
  SeededDice dice_;
};

}  // namespace tuxcalc::odds
