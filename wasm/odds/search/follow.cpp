#include "odds/search/follow.hpp"

#include <utility>

#include "odds/sampling.hpp"

namespace tuxcalc::odds {
namespace {

/// The chance that waits at each fork.
class Layer {
 public:
  explicit Layer(std::uint32_t forks) : chances_(forks) {}

  void add(std::uint32_t fork, double chance) {
    if (chances_[fork] == 0) waiting_.push_back(fork);
    chances_[fork] += chance;
  }

  bool empty() const { return waiting_.empty(); }

  /// `visit` may add to this layer, and is given that too.
  void drain(auto visit) {
    std::size_t next = 0;
    while (next < waiting_.size()) {
      const std::uint32_t fork = waiting_[next++];
      visit(fork, std::exchange(chances_[fork], 0));
    }
    waiting_.clear();
  }

 private:
  std::vector<double> chances_;
  std::vector<std::uint32_t> waiting_;
};

constexpr std::array endings{Standing::win, Standing::lose, Standing::draw};

}  // namespace

double share_of_cell(Graph& graph, const Fork& fork, int cell, std::optional<Deviation> deviation) {
  const auto share = [&](int side, int place) {
    return deviation && deviation->side == side ? double(place == deviation->place) : graph.share(fork, side, place);
  };
  return share(0, cell / fork.counts[1]) * share(1, cell % fork.counts[1]);
}

DuelOdds follow(Graph& graph, NodeId start, double floor, std::optional<Deviation> deviation) {
  DuelOdds odds;
  Layer now{graph.fork_count()};
  Layer next{graph.fork_count()};
  const auto advance = [&](std::uint32_t number, double chance_of_fork) {
    if (chance_of_fork < floor) {
      odds.unresolved += chance_of_fork;
      return;
    }
    const Fork& fork = graph.fork_at(number);
    for (int cell = 0; cell < fork.cells(); ++cell) {
      const double chance_of_cell = chance_of_fork * share_of_cell(graph, fork, cell, deviation);
      if (chance_of_cell == 0) continue;
      if (!graph.cell_of(fork, cell).is_played()) odds.unresolved += chance_of_cell;
      graph.each_edge(fork, cell, [&](const Edge& edge) {
        const double chance = chance_of_cell * edge.chance;
        if (edge.to < root) return odds.end_turn_with(endings[edge.to], chance);
        const Node& node = graph[edge.to];
        if (node.is_open()) return (edge.ends_turn ? next : now).add(node.fork, chance);
        odds.unresolved += chance;
      });
    }
    deviation.reset();
  };

  // A long stalemate in a large graph is given up, once it has cost as much as many passes over it.
  const double work_limit = graph.work() + 2.0 * graph.node_count() + 20'000;
  now.add(graph[start].fork, 1);
  while (!now.empty() && odds.turns.size() < max_sampled_turns && graph.work() < work_limit) {
    odds.turns.push_back(0);
    now.drain(advance);
    std::swap(now, next);
  }
  now.drain([&](std::uint32_t /*fork*/, double chance) { odds.unresolved += chance; });
  odds.settle();
  return odds;
}

}  // namespace tuxcalc::odds
