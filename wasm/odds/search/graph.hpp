#pragma once

#include <array>
#include <bit>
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

  /// Appends every way that a pair of choices can turn out, or none if it cannot tell.
  virtual void play(int row, int column, std::vector<Edge>& edges) = 0;

  virtual Forecast forecast(NodeId node) = 0;

  /// A rough idea of the value after a pair of choices, without playing them. Only a lazy graph asks.
  virtual double preview(int /*row*/, int /*column*/) { return 0.5; }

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

/// A pair of choices: a run of edges, or only a guess until it is played.
struct Cell {
  std::uint32_t first = 0;  ///< The first edge, or the bits of the guess.
  std::uint32_t count = 0;

  static Cell unplayed(double guess) { return {std::bit_cast<std::uint32_t>(static_cast<float>(guess)), 0}; }
  bool is_played() const { return count > 0; }
  float guess() const { return std::bit_cast<float>(first); }
};

/// What follows an opened node.
struct Fork {
  std::uint32_t first_cell = 0;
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
  /// A lazy one leaves the cells of a wide fork unplayed, until `play` is called.
  Graph(Board& board, bool is_cautious, bool is_lazy = false);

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

  Cell cell_of(const Fork& fork, int cell) const { return cells_[fork.first_cell + cell]; }
  const Edge& edge(std::uint32_t number) const { return edges_[number]; }

  void each_edge(const Fork& fork, int cell, auto visit) {
    const auto [first, count] = cell_of(fork, cell);
    edges_read_ += count;
    for (std::uint32_t place = 0; place < count; ++place) visit(edges_[first + place]);
  }

  /// Lays out every pair of choices at a node, or only its hunches. A narrow fork may be opened again, wide.
  void open(NodeId id, bool is_wide);

  /// Plays one cell of an opened node. Gives false if that was already done.
  bool play(NodeId id, int cell);

  /// In steps played, of which reading an edge costs a small part.
  double work() const { return plays_ + edges_read_ / 24 + board_.work(); }
  std::size_t bytes() const;

 private:
  Cell played_cell(int row, int column);
  float guess_at(NodeId id);

  Board& board_;
  bool is_cautious_;
  bool is_lazy_;
  NodeId visited_ = won;
  Blocks<Node> nodes_;
  Blocks<Fork> forks_;
  Blocks<Option> options_;
  Blocks<Cell> cells_;
  Blocks<Edge> edges_;
  std::vector<Edge> played_;
  std::array<std::uint32_t, 1024> last_edge_to_{};  ///< By a node's low bits, to merge the edges of a cell.
  double plays_ = 0;
  double edges_read_ = 0;
};

}  // namespace tuxcalc::odds
