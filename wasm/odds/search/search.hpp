#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "odds/duel_odds.hpp"
#include "odds/search/follow.hpp"
#include "odds/search/values.hpp"

namespace tuxcalc::odds {

/// Best play by bounds. It grows a graph from the start, likeliest positions first, until the bounds meet or the
/// budget is spent. All that it reports is seen from the side that picks rows.
class Search {
 public:
  struct Brief {
    bool is_contested = false;  ///< Both sides play their best.
    bool wants_advice = true;   ///< The other choices of the first turn are worked out too.
    double budget = 0;
    /// In a contest, each bound is closed apart: one side keeps to its advice, and the other tries all that threatens
    /// it. Only the pairs of choices that this meets are played.
    bool proves_by_sides = false;

    bool is_by_sides() const { return is_contested && proves_by_sides; }
  };

  Search(Board& board, const Brief& brief);

  /// Gives the odds and the gap.
  Verdict run();

  // After the run.

  /// The nodes of the first turn at which there is something to decide, along its likeliest course.
  const std::vector<NodeId>& decisions() const { return decisions_; }

  /// Whether that choice is the advised one, at a decision that the fight is sure to reach.
  bool is_as_advised(NodeId node, Deviation deviation);

  /// The odds and the gap if a side makes one choice there, and plays as advised afterwards.
  Verdict after(NodeId node, Deviation deviation);

  double share(NodeId node, int side, int place) { return graph_.share(graph_.fork_of(graph_[node]), side, place); }

  /// The advised choice that a draw from 0 to 1 picks; none where the hunch is advised.
  std::optional<int> advised(NodeId node, int side, double draw);

 private:
  /// A way to send chance through the graph, which opens the nodes that enough of it reaches.
  struct Pass {
    double share;  ///< These three are the parts that follow each figure of an `Option`.
    double promise;
    double threat;
    double wide_at;  ///< How many times the threshold a node needs to have all of its choices played.
    double threshold = 1.0 / 64;
    double work = 0;
    std::optional<int> challenger{};  ///< A side that follows only its threats.
    bool keeps_advice = false;        ///< It changes no share that has been settled on.

    /// The part of a node's bounds that it can close.
    double doubt(const Node& node) const;
  };

  Pass& neediest(std::array<Pass, 2>& challenges);
  void send(Pass& pass, double allowance);
  void spread(const Pass& pass, NodeId id);
  double part_of(const Pass& pass, const Fork& fork, int cell);
  bool play_reached(const Pass& pass, NodeId id, double flow);
  void play_all(NodeId id);
  void pour(const Pass& pass, const Fork& fork, int cell, double flow);
  void back_up();
  void find_decisions();
  double part_for_proof();
  bool has_room() const;
  bool is_sharp();
  bool trusts_bounds();
  double gap_beyond(const DuelOdds& odds, double low, double high) const;

  Brief brief_;
  Graph graph_;
  Values values_;
  std::vector<NodeId> decisions_;
  std::vector<NodeId> sure_decisions_;
  std::deque<NodeId> queue_;
  DuelOdds odds_;
};

}  // namespace tuxcalc::odds
