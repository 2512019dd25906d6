#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "odds/game.hpp"

namespace tuxcalc::odds {

inline constexpr int max_order_length = 12;

enum class Tactic : std::uint8_t { strongest, random, order, best };

/// How a side chooses. It names moves by their numbers.
struct Policy {
  Tactic tactic = Tactic::strongest;
  std::vector<int> order;      ///< Repeats from its start.
  std::optional<int> opening;  ///< Played on the first turn, before the tactic takes over.

  bool is_best() const { return tactic == Tactic::best; }

  bool fits(int move_count) const {
    const auto is_known = [&](int move) { return move >= 0 && move < move_count; };
    const bool has_order = tactic != Tactic::order || (!order.empty() && order.size() <= max_order_length);
    return has_order && std::ranges::all_of(order, is_known) && (!opening || is_known(*opening));
  }
};

using Policies = std::array<Policy, 2>;

/// A game with a policy for each side, and what those remember.
template <Game G>
class Match {
 public:
  struct Memory {
    std::uint8_t place_in_order = 0;
    bool has_opened = false;
  };

  struct Position {
    G::State state;
    std::array<Memory, 2> memories{};
  };

  /// A choice, and what its side remembers once it has been played.
  struct Pick {
    Choice choice;
    Memory memory;
  };

  Match(G& game, const Policies& policies) : game_{game}, policies_{policies} {}

  G& game() const { return game_; }
  bool is_best(int side) const { return policies_[side].is_best(); }
  Position start() const { return {game_.start()}; }

  /// The game's choices, or the opening alone while it is due.
  Choices choices(Position& position, int side) const {
    Choices all = game_.choices(position.state, side);
    const std::optional<int>& opening = policies_[side].opening;
    const int place = opening && !position.memories[side].has_opened ? place_of(all, *opening) : -1;
    if (place < 0) return all;
    Choices alone;
    alone.add(all[place].code);
    return alone;
  }

  Pick pick_at(const Position& position, int side, const Choices& choices, int place) const {
    Memory memory = position.memories[side];
    if (choices.size() > 0) memory.has_opened = policies_[side].opening.has_value();
    return {choices[place], memory};
  }

  /// Best play is the search's to find; here it falls back on the game's hunch.
  Pick by_policy(Position& position, int side, const Choices& choices, Dice& dice) const {
    const auto at = [&](int place) { return pick_at(position, side, choices, place); };
    if constexpr (Searchable<G>) {
      if (is_best(side)) return at(choices.size() > 1 ? game_.hunch(position.state, side, choices) : 0);
    }

    int moves = 0;
    while (moves < choices.size() && choices[moves].move != Choice::no_move) ++moves;
    const Policy& policy = policies_[side];
    if (moves == 0) return at(0);
    if (policy.tactic == Tactic::random) return at(dice.pick(moves));

    const auto length = policy.tactic == Tactic::order ? static_cast<int>(policy.order.size()) : 0;
    for (int skipped = 0; skipped < length; ++skipped) {
      const int step = (position.memories[side].place_in_order + skipped) % length;
      const int place = place_of(choices, policy.order[step]);
      if (place < 0) continue;
      Pick pick = at(place);
      pick.memory.place_in_order = static_cast<std::uint8_t>((step + 1) % length);
      return pick;
    }
    return at(moves == 1 ? 0 : game_.strongest(position.state, side, choices));
  }

  Pick by_policy(Position& position, int side, Dice& dice) const {
    return by_policy(position, side, choices(position, side), dice);
  }

  Standing step(Position& position, const Pick& a, const Pick& b, Dice& dice) const {
    const Step step = game_.step(position.state, a.choice, b.choice, dice);
    if (!step.is_overruled[0]) position.memories[0] = a.memory;
    if (!step.is_overruled[1]) position.memories[1] = b.memory;
    return step.standing;
  }

  /// One step, with each side by its policy.
  Standing play(Position& position, Dice& dice) const {
    const Pick a = by_policy(position, 0, dice);
    return step(position, a, by_policy(position, 1, dice), dice);
  }

 private:
  static int place_of(const Choices& choices, int move) {
    for (int place = 0; place < choices.size(); ++place) {
      if (choices[place].move == move) return place;
    }
    return -1;
  }

  G& game_;
  const Policies& policies_;
};

/// Lists the picks that a side's policy may make in a position, each with its chance.
template <Game G>
class PolicyPicks {
 public:
  struct Entry {
    Match<G>::Pick pick;
    double chance;
  };

  const std::vector<Entry>& of(const Match<G>& match, Match<G>::Position position, int side) {
    const Choices choices = match.choices(position, side);
    entries_.clear();
    paths_.each([&] {
      const auto pick = match.by_policy(position, side, choices, paths_);
      entries_.push_back({pick, paths_.weight()});
    });
    return entries_;
  }

 private:
  Paths paths_;
  std::vector<Entry> entries_;
};

}  // namespace tuxcalc::odds
