#include "odds/search/values.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tuxcalc::odds {
namespace {

/// Each step costs a side a little, so that of two choices that are as good it takes the one that ends the fight.
constexpr double patience_of_bounds = 1 - 1e-9;
constexpr double patience_of_guesses = 1 - 1e-4;

constexpr std::uint32_t unmarked = 0;
constexpr std::uint32_t done = std::numeric_limits<std::uint32_t>::max();

/// What a choice of one side is worth against the other side's shares.
double worth(std::span<const double> cells, int side, int place, std::span<const double> against) {
  const auto count = static_cast<int>(against.size());
  const int columns = side == 0 ? count : static_cast<int>(cells.size()) / count;
  double total = 0;
  for (int other = 0; other < count; ++other) {
    total += against[other] * cells[side == 0 ? place * columns + other : other * columns + place];
  }
  return total;
}

}  // namespace

// Pearce's form of Tarjan's algorithm, which finds each cycle once all that it leads to is done.
void Values::back_up(std::span<const NodeId> starts, double tolerance) {
  for (std::uint32_t number = 0; number < graph_.fork_count(); ++number) graph_.fork_at(number).mark = unmarked;
  marks_ = 0;
  for (const NodeId start : starts) {
    if (graph_.fork_of(graph_[start]).mark == unmarked) enter(start);
    while (!frames_.empty()) {
      Frame& frame = frames_.back();
      if (!has_more(frame)) {
        leave(tolerance);
        continue;
      }
      const NodeId to = graph_.edge(frame.left.first).to;
      const Node& next = graph_[to];
      if (next.is_open() && !next.is_settled()) {
        const std::uint32_t mark = graph_.fork_of(next).mark;
        if (mark == unmarked) {
          enter(to);
          continue;
        }
        std::uint32_t& own = graph_.fork_of(graph_[frame.node]).mark;
        own = std::min(own, mark);
        frame.has_loop = frame.has_loop || to == frame.node;
      }
      ++frame.left.first;
      --frame.left.count;
    }
  }
}

void Values::enter(NodeId id) {
  Fork& fork = graph_.fork_of(graph_[id]);
  fork.mark = ++marks_;
  frames_.push_back({id, 0, {}, fork.mark, false});
}

bool Values::has_more(Frame& frame) {
  while (frame.left.count == 0) {
    const Fork& fork = graph_.fork_of(graph_[frame.node]);
    if (frame.next_cell == fork.cells()) return false;
    frame.left = graph_.cell_of(fork, frame.next_cell++);
  }
  return true;
}

void Values::leave(double tolerance) {
  const Frame frame = frames_.back();
  frames_.pop_back();
  const auto mark_of = [&](NodeId id) -> std::uint32_t& { return graph_.fork_of(graph_[id]).mark; };
  finished_.push_back(frame.node);
  if (mark_of(frame.node) < frame.own_mark) return;

  std::size_t first = finished_.size() - 1;
  while (first > 0 && mark_of(finished_[first - 1]) >= frame.own_mark) --first;
  const auto cycle = std::span{finished_}.subspan(first);
  if (cycle.size() > 1 || frame.has_loop) converge(cycle, tolerance);
  for (const NodeId id : cycle) {
    review(graph_[id]);
    mark_of(id) = done;
  }
  finished_.resize(first);
}

void Values::converge(std::span<const NodeId> cycle, double tolerance) {
  // A hopeful guess would keep itself up by going round. Against best play, the other side pulls it down.
  if (!is_contested_) {
    for (const NodeId id : cycle) graph_[id].guess = static_cast<float>(graph_[id].low);
  }
  // The bounds hold after any number of rounds, and the next pass goes on from there.
  const int most_rounds = std::clamp(20'000 / static_cast<int>(cycle.size()), 5, 60);
  for (int round = 0; round < most_rounds; ++round) {
    double moved = 0;
    for (const NodeId id : cycle) moved = std::max(moved, update(graph_[id]));
    if (moved < tolerance) return;
  }
}

void Values::read_cells(const Fork& fork) {
  for (auto* cells : {&lows_, &highs_, &guesses_}) cells->resize(fork.cells());
  for (int cell = 0; cell < fork.cells(); ++cell) {
    const Cell own = graph_.cell_of(fork, cell);
    double low = 0;
    double high = own.is_played() ? 0 : 1;
    double guess = own.is_played() ? 0 : own.guess();
    graph_.each_edge(fork, cell, [&](const Edge& edge) {
      const Node& next = graph_[edge.to];
      low += edge.chance * next.low;
      high += edge.chance * next.high;
      guess += edge.chance * next.guess;
    });
    const double endless = is_contested_ ? 0.5 : 0;
    lows_[cell] = low * patience_of_bounds;
    highs_[cell] = is_contested_ ? 1 - (1 - high) * patience_of_bounds : high;
    guesses_[cell] = endless + (guess - endless) * patience_of_guesses;
  }
}

double Values::value_of(std::span<const double> cells, const Fork& fork) {
  if (fork.counts[1] == 1) return std::ranges::max(cells);
  return matrix_.solve(cells, fork.counts[1], fork.hunches[0], fork.hunches[1]);
}

/// Gives how far the node's values moved.
double Values::update(Node& node) {
  const Fork& fork = graph_.fork_of(node);
  read_cells(fork);
  const Node before = node;
  node.low = std::max(node.low, value_of(lows_, fork));
  if (!fork.is_narrow) node.high = std::max(node.low, std::min(node.high, value_of(highs_, fork)));
  node.guess = static_cast<float>(std::clamp(value_of(guesses_, fork), node.low, node.high));
  const double guess_moved = std::abs(node.guess - before.guess);
  return std::max({node.low - before.low, before.high - node.high, guess_moved / 16});
}

void Values::review(Node& node) {
  update(node);
  const Fork& fork = graph_.fork_of(node);
  if (fork.cells() == 1) return;
  for (const int side : {0, 1}) weigh_options(node, fork, side);
}

void Values::weigh_options(const Node& node, const Fork& fork, int side) {
  const int count = fork.counts[side];
  if (count == 1) {
    graph_.option(fork, side, 0) = {1, 1, 1};
    return;
  }
  const double sign = side == 0 ? 1 : -1;
  const auto others = [&] { return side == 0 ? matrix_.column_shares() : matrix_.row_shares(); };

  // A choice is a threat by as much as it might still beat what its side is sure of.
  const std::vector<double>& hopes = side == 0 ? highs_ : lows_;
  matrix_.solve(hopes, fork.counts[1], fork.hunches[0], fork.hunches[1]);
  const double sure = side == 0 ? node.low : node.high;
  float threats = 0;
  for (int place = 0; place < count; ++place) {
    const double room = std::max(0.0, sign * (worth(hopes, side, place, others()) - sure)) / (node.width() + 1e-12);
    threats += graph_.option(fork, side, place).threat = static_cast<float>(room * room * room * room);
  }

  // It is promising if it is a threat, and its guess falls short by little beside what there is to gain.
  matrix_.solve(guesses_, fork.counts[1], fork.hunches[0], fork.hunches[1]);
  take_shares(fork, side);
  const double to_gain = (side == 0 ? node.high - node.guess : node.guess - node.low) + 1e-6;
  float promises = 0;
  for (int place = 0; place < count; ++place) {
    Option& option = graph_.option(fork, side, place);
    const double regret = 1 + std::max(0.0, sign * (node.guess - worth(guesses_, side, place, others()))) / to_gain;
    promises += option.promise = option.threat > 0 ? static_cast<float>(1 / (regret * regret)) : 0;
  }

  // A guess that a bound holds up pays nothing for stalling, so a side that is sure to be ahead plays for that bound.
  if (is_contested_ && sign * (sure - 0.5) > 0 && sign * (node.guess - sure) < 1e-6) {
    matrix_.solve(side == 0 ? lows_ : highs_, fork.counts[1], fork.hunches[0], fork.hunches[1]);
    take_shares(fork, side);
  }

  for (int place = 0; place < count; ++place) {
    Option& option = graph_.option(fork, side, place);
    option.threat = threats > 0 ? option.threat / threats : static_cast<float>(option.share);
    option.promise = promises > 0 ? option.promise / promises : static_cast<float>(option.share);
  }
}

void Values::take_shares(const Fork& fork, int side) {
  const std::span<const double> shares = side == 0 ? matrix_.row_shares() : matrix_.column_shares();
  for (int place = 0; place < fork.counts[side]; ++place) graph_.option(fork, side, place).share = shares[place];
}

void Values::advise_by_bounds() {
  for (std::uint32_t number = 0; number < graph_.fork_count(); ++number) {
    const Fork& fork = graph_.fork_at(number);
    if (fork.cells() == 1) continue;
    read_cells(fork);
    for (const int side : {0, 1}) {
      if (fork.counts[side] == 1) continue;
      matrix_.solve(side == 0 ? lows_ : highs_, fork.counts[1], fork.hunches[0], fork.hunches[1]);
      take_shares(fork, side);
    }
  }
}

double Values::most_hoped_for(const Node& node, int side, int place) {
  const Fork& fork = graph_.fork_of(node);
  read_cells(fork);
  std::vector<double> against(fork.counts[1 - side]);
  for (int other = 0; other < std::ssize(against); ++other) against[other] = graph_.share(fork, 1 - side, other);
  return worth(side == 0 ? highs_ : lows_, side, place, against);
}

}  // namespace tuxcalc::odds
