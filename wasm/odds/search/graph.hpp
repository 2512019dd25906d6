#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "odds/blocks.hpp"
#include "odds/game.hpp"

/// The part of a game that a search has seen. Values are those of the side that picks rows: a win is worth 1, and a
/// draw a half. Against a fixed policy there is one column.
namespace tuxcalc::odds {

using NodeId = std::uint32_t;

inline constexpr NodeId won = 0;
inline constexpr NodeId lost = 1;
inline constexpr NodeId drawn = 2;
inline constexpr NodeId root = 3;

struct __attribute__((packed, aligned(4))) Edge {
  NodeId to : 31;
  NodeId ends_turn : 1;
  double chance;
};

/// A game as the search sees it, with its positions numbered from `root` as they are met.
class Board {
 public:
  Board() = default;
  Board(const Board&) = delete;
  Board& operator=(const Board&) = delete;
  virtual ~Board() = default;

  struct Menu {
    std::array<int, 2> counts;  ///< 0 for a side with nothing to decide.
    std::array<int, 2> hunches;
  };

  /// Turns to a position, which the next calls of `play` start from.
  virtual Menu visit(NodeId node) = 0;

  /// Appends every way that a pair of choices can turn out.
  virtual void play(int row, int column, std::vector<Edge>& edges) = 0;

  virtual Forecast forecast(NodeId node) = 0;
  virtual std::size_t bytes() const = 0;

  /// What it has spent beside the steps that it gave.
  virtual double work() const { return 0; }
};

struct Node {
  static constexpr std::uint32_t unopened = ~std::uint32_t{0};

  double low = 0;  ///< The value under perfect play is within these bounds.
  double high = 1;
  float guess = 0;
  float flow = 0;  ///< The chance that waits here during a pass.
  std::uint32_t fork = unopened;

  bool is_open() const { return fork != unopened; }
  double width() const { return high - low; }
  bool is_settled() const { return width() < 1e-10; }
};

/// One choice at a fork.
struct Option {
  double share = 0;   ///< In the play that is advised.
  float promise = 0;  ///< Its part in a look for better play.
  float threat = 0;   ///< Its part in a look at what keeps the bounds apart.
};

/// What follows an opened node. Each pair of choices is a cell, with a run of edges.
struct Fork {
  std::uint32_t first_bound = 0;   ///< Into the bounds of those runs.
  std::uint32_t first_option = 0;  ///< Rows, then columns; none with a single cell.
  std::uint32_t mark = 0;
  std::array<std::uint8_t, 2> counts{1, 1};
  std::array<std::uint8_t, 2> hunches{};
  bool is_narrow = false;  ///< It has other choices, but only the hunch was played.
  bool has_choice = false;

  int cells() const { return counts[0] * counts[1]; }
};

class Graph {
 public:
  /// A cautious graph trusts a forecast less the further off the end is, so that the play it finds is short and sure.
  Graph(Board& board, bool is_cautious);

  Node& operator[](NodeId id) { return nodes_[id]; }
  Fork& fork_of(const Node& node) { return forks_[node.fork]; }
  Fork& fork_at(std::uint32_t number) { return forks_[number]; }
  std::uint32_t node_count() const { return nodes_.size(); }
  std::uint32_t fork_count() const { return forks_.size(); }

  Option& option(const Fork& fork, int side, int place) {
    return options_[fork.first_option + side * fork.counts[0] + place];
  }

  double share(const Fork& fork, int side, int place) {
    return fork.cells() == 1 ? 1 : option(fork, side, place).share;
  }

  /// The cell after the last gives the end of the fork's edges.
  std::uint32_t first_edge(const Fork& fork, int cell) const { return bounds_[fork.first_bound + cell]; }
  const Edge& edge(std::uint32_t number) const { return edges_[number]; }

  void each_edge(const Fork& fork, int cell, auto visit) {
    const std::uint32_t end = first_edge(fork, cell + 1);
    std::uint32_t number = first_edge(fork, cell);
    edges_read_ += end - number;
    for (; number < end; ++number) visit(edges_[number]);
  }

  /// Plays every pair of choices at a node, or only its hunches. A narrow fork may be opened again, wide.
  void open(NodeId id, bool is_wide);

  /// In steps played, of which reading an edge costs a small part.
  double work() const { return plays_ + edges_read_ / 24 + board_.work(); }
  std::size_t bytes() const;

 private:
  void add_cell(int row, int column);
  float guess_at(NodeId id);

  Board& board_;
  bool is_cautious_;
  Blocks<Node> nodes_;
  Blocks<Fork> forks_;
  Blocks<Option> options_;
  Blocks<std::uint32_t> bounds_;
  Blocks<Edge> edges_;
  std::vector<Edge> played_;
  std::array<std::uint32_t, 1024> last_edge_to_{};  ///< By a node's low bits, to merge the edges of a cell.
  double plays_ = 0;
  double edges_read_ = 0;
};

}  // namespace tuxcalc::odds
