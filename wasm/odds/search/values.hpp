#pragma once

#include <span>
#include <vector>

#include "odds/search/graph.hpp"
#include "odds/search/matrix_game.hpp"

namespace tuxcalc::odds {

/// Works out each node's bounds and guess from those that follow it, and what to play there.
///
/// A fight that never ends is worth 0 to the low bound and 1 to the high one, so both hold however it is counted.
class Values {
 public:
  Values(Graph& graph, bool is_contested) : graph_{graph}, is_contested_{is_contested} {}

  /// Updates all that `starts` lead to, last first. A cycle is gone round until it moves less than `tolerance`.
  void back_up(std::span<const NodeId> starts, double tolerance);

  /// Updates one node and its options.
  void review(Node& node);

  /// From now on each side is advised to secure its bound, rather than to follow the guesses.
  void advise_by_bounds();

  /// What one choice is worth to its side at most, against the other's advised play, as a value of the first side's.
  double most_hoped_for(const Node& node, int side, int place);

 private:
  struct Frame {
    NodeId node;
    int next_cell;
    Cell left;  ///< The edges still to be seen in the cell before that.
    std::uint32_t own_mark;
    bool has_loop;
  };

  void enter(NodeId id);
  bool has_more(Frame& frame);
  void leave(double tolerance);
  void converge(std::span<const NodeId> cycle, double tolerance);
  void read_cells(const Fork& fork);
  double update(Node& node);
  double value_of(std::span<const double> cells, const Fork& fork);
  void weigh_options(const Node& node, const Fork& fork, int side);
  void take_shares(const Fork& fork, int side);

  Graph& graph_;
  bool is_contested_;  ///< Both sides play their best.
  MatrixGame matrix_;
  std::vector<double> lows_;
  std::vector<double> highs_;
  std::vector<double> guesses_;
  std::vector<Frame> frames_;
  std::vector<NodeId> finished_;  ///< Nodes that have been left, but whose cycle is not yet whole.
  std::uint32_t marks_ = 0;
};

}  // namespace tuxcalc::odds
