#pragma once

#include <cstdint>
#include <vector>

#include "odds/policy.hpp"
#include "odds/sampling.hpp"
#include "tuxemon/game/fight/referee.hpp"

namespace tuxcalc::tuxemon::game {

/// The rounds of two lone monsters under fixed policies, remembered apart from their HP. Such a duel may have a hundred
/// thousand states, but seldom more than a few dozen settings of all else. Each of those *contexts* has a tree of the
/// dice that its round throws and the `HpStep`s that it takes. A branch is played by the rules when some HP first
/// reaches it, and from then on only its steps are taken.
class Scripts {
 public:
  struct Spot {
    std::uint32_t context;
    HpPair hp;
  };

  explicit Scripts(const odds::Match<Referee>& match);

  /// Whether nothing but `Round` can touch the HP of this fight.
  static bool can_follow(const Fight& fight) { return fight.a.size() == 1 && fight.b.size() == 1 && fight.bag.empty(); }

  Spot start() const { return start_; }
  std::size_t size() const { return nodes_.size(); }

  /// Calls `visit(standing, spot, chance)` for each way that a step can go, in the order of `odds::Paths`.
  void each_sequel(const Spot& from, auto visit) {
    const Context context = context_of(from.context);
    const std::uint32_t end = context.first_root + context.picks[0] * context.picks[1];
    for (std::uint32_t root = context.first_root; root < end; ++root) walk(from, root, from.hp, visit);
  }

  /// One step, with the same draws as `odds::Match::play`.
  odds::Standing play(Spot& spot, odds::SeededDice& dice);

 private:
  using Match = odds::Match<Referee>;
  using Picks = odds::PolicyPicks<Referee>;
  class Recorder;

  enum class Kind : std::uint8_t { unplayed, hp_step, toss, roll, end };

  struct Node {
    HpStep step;             ///< A toss and an end keep their chance in its `amount`.
    std::uint32_t parent;    ///< A root is its own.
    std::uint32_t next = 0;  ///< The first of its children, or the context that follows an end.
    int children = 0;
    Kind kind = Kind::unplayed;
    odds::Standing standing{};
  };

  /// It has a root for each pair of the sides' picks.
  struct Context {
    std::uint32_t first_root = 0;
    std::uint32_t first_pick = 0;
    std::array<int, 2> picks{};
  };

  void walk(const Spot& from, std::uint32_t at, HpPair hp, auto& visit) {
    for (;;) {
      const Node& node = nodes_[at];
      if (node.kind == Kind::hp_step) {
        at = node.next + std::uint32_t{take_step(node.step, hp, max_hp_)};
      } else if (node.kind == Kind::end) {
        return visit(node.standing, Spot{node.next, hp}, node.step.amount);
      } else if (node.kind == Kind::unplayed) {
        record(from, at);
      } else {
        const std::uint32_t first = node.next;
        const std::uint32_t last = first + node.children - 1;
        for (std::uint32_t child = first; child < last; ++child) walk(from, child, hp, visit);
        at = last;
      }
    }
  }

  std::uint32_t number_of(Match::Position position);
  const Context& context_of(std::uint32_t number);
  /// Plays the rules from a spot whose HP leads to `unplayed`, and writes that branch down to an end.
  void record(const Spot& from, std::uint32_t unplayed);

  const Match& match_;
  HpPair max_hp_;
  odds::StateIndex<Match::Position> positions_;  ///< Of the contexts, with 1 HP a side.
  std::vector<Context> contexts_;
  std::vector<Picks::Entry> picks_;
  std::vector<Node> nodes_;
  Picks lister_;
  std::vector<int> falls_;
  Spot start_;
};

}  // namespace tuxcalc::tuxemon::game
