#include "odds/search/graph.hpp"

#include <algorithm>
#include <utility>

namespace tuxcalc::odds {

Graph::Graph(Board& board, bool is_cautious, bool is_lazy)
    : board_{board}, is_cautious_{is_cautious}, is_lazy_{is_lazy} {
  for (const float value : {1.0F, 0.0F, 0.5F}) nodes_.push_back({value, value, value});
  nodes_.push_back({});
}

void Graph::open(NodeId id, bool is_wide) {
  const auto [counts, hunches] = board_.visit(id);
  visited_ = id;
  Fork fork{.first_cell = cells_.size(), .first_option = options_.size()};
  fork.has_choice = counts[0] + counts[1] > 0;
  fork.is_narrow = !is_wide && std::max(counts[0], counts[1]) > 1;

  if (fork.is_narrow) {
    cells_.push_back(played_cell(hunches[0], hunches[1]));
  } else {
    for (const int side : {0, 1}) {
      fork.counts[side] = static_cast<std::uint8_t>(std::max(1, counts[side]));
      fork.hunches[side] = static_cast<std::uint8_t>(hunches[side]);
    }
    const bool waits = is_lazy_ && fork.cells() > 1;
    for (int cell = 0; cell < fork.cells(); ++cell) {
      const int row = cell / fork.counts[1];
      const int column = cell % fork.counts[1];
      cells_.push_back(waits ? Cell::unplayed(board_.preview(row, column)) : played_cell(row, column));
    }
    for (int place = 0; fork.cells() > 1 && place < fork.counts[0] + fork.counts[1]; ++place) options_.push_back({});
  }

  Node& node = nodes_[id];
  if (node.is_open()) {
    fork_of(node) = fork;
  } else {
    node.fork = forks_.size();
    forks_.push_back(fork);
  }
}

bool Graph::play(NodeId id, int cell) {
  const Fork& fork = fork_of(nodes_[id]);
  if (cell_of(fork, cell).is_played()) return false;
  if (std::exchange(visited_, id) != id) board_.visit(id);
  cells_[fork.first_cell + cell] = played_cell(cell / fork.counts[1], cell % fork.counts[1]);
  return true;
}

Cell Graph::played_cell(int row, int column) {
  played_.clear();
  board_.play(row, column, played_);
  plays_ += static_cast<double>(played_.size());
  if (played_.empty()) return Cell::unplayed(0.5);

  const std::uint32_t first = edges_.size();
  for (const Edge& edge : played_) {
    if (edge.to == nodes_.size()) nodes_.push_back({.guess = guess_at(edge.to)});
    std::uint32_t& last = last_edge_to_[edge.to % last_edge_to_.size()];
    const bool is_in_cell = last >= first && last < edges_.size();
    if (is_in_cell && edges_[last].to == edge.to && edges_[last].ends_turn == edge.ends_turn) {
      edges_[last].chance += edge.chance;
    } else {
      last = edges_.size();
      edges_.push_back(edge);
    }
  }
  return {first, edges_.size() - first};
}

float Graph::guess_at(NodeId id) {
  const auto [chance, turns] = board_.forecast(id);
  const double doubt = is_cautious_ ? 0.01 + 0.03 * turns : 0;
  return static_cast<float>(chance / (1 + doubt));
}

std::size_t Graph::bytes() const {
  return board_.bytes() + nodes_.bytes() + forks_.bytes() + options_.bytes() + cells_.bytes() + edges_.bytes();
}

}  // namespace tuxcalc::odds
