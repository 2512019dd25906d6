#include "odds/search/search.hpp"

#include <algorithm>
#include <limits>

namespace tuxcalc::odds {
namespace {

/// With the stacks and tables that come and go, this keeps a module under 256 MB.
constexpr std::size_t most_bytes = std::size_t{190} << 20;

constexpr double never = std::numeric_limits<double>::infinity();

/// What is left of a gap by the cost that each step is given.
constexpr double rounding = 1e-6;

// These shares were tuned on the fights of the best-play benchmark.
constexpr double budget_for_looking = 0.65;
constexpr double flow_for_promising_choices = 0.15;
constexpr double flow_for_alternatives = 0.1;

// And these, where each bound is closed apart, on those of Pokémon's.
constexpr double budget_for_challenges = 0.88;
constexpr double flow_for_promising_defences = 0.05;
constexpr double flow_for_alternatives_by_sides = 0.03;

/// A cell that was left unplayed is played once this part of the least flow reaches it.
constexpr double flow_to_play = 0.08;

/// A node has all its choices tried once this many times the least flow reaches it.
constexpr double flow_to_widen = 16;

}  // namespace

Search::Search(Board& board, const Brief& brief)
    : brief_{brief}, graph_{board, !brief.is_contested, brief.is_by_sides()}, values_{graph_, brief.is_contested} {}

Verdict Search::run() {
  const bool is_by_sides = brief_.is_by_sides();
  const double promise = is_by_sides ? flow_for_promising_defences : flow_for_promising_choices;
  // Against best play, a hunch alone bounds nothing.
  Pass improve{1 - promise, promise, 0, brief_.is_contested ? 1 : flow_to_widen};
  Pass prove{0, 0, 1, 1};
  Pass secure{.share = 1, .promise = 0, .threat = 0, .wide_at = never, .keeps_advice = true};
  std::array challenges{improve, improve};
  for (const int side : {0, 1}) challenges[side].challenger = side;

  // 1. Look for better play and close the bounds by turns, with more to each pass than to the last.
  graph_.open(root, true);
  back_up();
  const double for_looking = (is_by_sides ? budget_for_challenges : budget_for_looking) * brief_.budget;
  while (!is_sharp() && graph_.work() < for_looking && graph_.bytes() < most_bytes * 7 / 8) {
    const bool is_proving = prove.work < part_for_proof() * (prove.work + improve.work);
    Pass& pass = is_by_sides ? neediest(challenges) : is_proving ? prove : improve;
    const double before = graph_.work();
    send(pass, std::min(for_looking - before, 2000 + before));
    back_up();
    pass.work += graph_.work() - before;
  }
  const bool is_final = is_sharp();

  // 2. Settle on the advice, and spend the rest on following it further.
  const bool is_by_bounds = trusts_bounds();
  if (is_by_bounds) values_.advise_by_bounds();
  find_decisions();
  secure.threshold = is_by_sides ? std::max(challenges[0].threshold, challenges[1].threshold) : improve.threshold;
  const double floor = 1e-15 + 1e-9 * std::min(0.1, graph_[root].width());
  odds_ = follow(graph_, root, floor);
  if (!is_final && odds_.unresolved > rounding && (!brief_.is_contested || is_by_sides)) {
    while (graph_.work() < brief_.budget && has_room() && secure.threshold > 1e-12) {
      send(secure, brief_.budget - graph_.work());
    }
    odds_ = follow(graph_, root, floor);
  }

  const bool is_bounded = is_by_bounds || !brief_.is_contested;
  const double gap = is_bounded ? gap_beyond(odds_, graph_[root].low, graph_[root].high) : gap_beyond(odds_, 0, 1);
  return {.odds = odds_, .gap = gap, .is_final = is_final};
}

double Search::Pass::doubt(const Node& node) const {
  if (!challenger) return node.width();
  const double beyond_guess = *challenger == 0 ? node.high - node.guess : node.guess - node.low;
  return std::max(beyond_guess, node.width() / 50);
}

/// Work goes to each bound by how far it is from the guess.
Search::Pass& Search::neediest(std::array<Pass, 2>& challenges) {
  const auto need = [&](const Pass& pass) { return pass.doubt(graph_[root]) / (pass.work + 1); };
  return challenges[need(challenges[0]) > need(challenges[1]) ? 0 : 1];
}

void Search::send(Pass& pass, double allowance) {
  const double start = graph_.work();
  const std::uint32_t nodes_before = graph_.node_count();
  const double for_alternatives = brief_.is_by_sides() ? flow_for_alternatives_by_sides : flow_for_alternatives;
  graph_[root].flow = 1;
  queue_.push_back(root);
  for (const NodeId id : decisions_) {
    const Fork& fork = graph_.fork_of(graph_[id]);
    const bool is_wanted = brief_.wants_advice && fork.cells() > 1;
    for (int cell = 0; is_wanted && cell < fork.cells(); ++cell) {
      pour(pass, fork, cell, for_alternatives / fork.cells());
    }
  }
  for (; !queue_.empty() && graph_.work() < start + allowance && has_room(); queue_.pop_front()) {
    spread(pass, queue_.front());
  }

  // Backing up costs as much after a small pass as after a large one, so each should add its share.
  const double growth = static_cast<double>(graph_.node_count() - nodes_before) / nodes_before;
  if (queue_.empty()) pass.threshold /= growth < 0.05 ? 4 : growth < 0.3 ? 2 : 1.25;
  pass.threshold = std::max(pass.threshold, 1e-14);
  queue_.clear();
  for (NodeId id = root; id < graph_.node_count(); ++id) graph_[id].flow = 0;
}

void Search::spread(const Pass& pass, NodeId id) {
  Node& node = graph_[id];
  // A little is lost at each step, so that a stalemate drains.
  const double flow = std::exchange(node.flow, 0) * 0.99;
  const bool is_wide = flow >= pass.threshold * pass.wide_at || pass.wide_at == 1;
  if (!node.is_open() || (is_wide && graph_.fork_of(node).is_narrow)) {
    graph_.open(id, is_wide);
    if (graph_.fork_of(node).cells() > 1) values_.review(node);
  }

  const Fork& fork = graph_.fork_of(node);
  if (fork.cells() == 1) return pour(pass, fork, 0, flow);
  // What a cell turns out to be worth can send the flow to others.
  for (int round = 0; brief_.is_by_sides() && round < 2; ++round) {
    if (!play_reached(pass, id, flow) || pass.keeps_advice) break;
    values_.review(node);
  }
  for (int cell = 0; cell < fork.cells(); ++cell) {
    const double of_cell = flow * part_of(pass, fork, cell);
    if (of_cell > pass.threshold / 64) pour(pass, fork, cell, of_cell);
  }
}

double Search::part_of(const Pass& pass, const Fork& fork, int cell) {
  const auto part = [&](int side, int place) {
    const Option& option = graph_.option(fork, side, place);
    if (pass.challenger == side) return double{option.threat};
    return pass.share * option.share + pass.promise * option.promise + pass.threat * option.threat;
  };
  return part(0, cell / fork.counts[1]) * part(1, cell % fork.counts[1]);
}

/// Gives whether any of the cells was new.
bool Search::play_reached(const Pass& pass, NodeId id, double flow) {
  const Fork& fork = graph_.fork_of(graph_[id]);
  bool has_played = false;
  for (int cell = 0; cell < fork.cells(); ++cell) {
    if (flow * part_of(pass, fork, cell) > flow_to_play * pass.threshold) has_played |= graph_.play(id, cell);
  }
  return has_played;
}

void Search::play_all(NodeId id) {
  bool has_played = false;
  for (int cell = 0; cell < graph_.fork_of(graph_[id]).cells(); ++cell) has_played |= graph_.play(id, cell);
  if (has_played) values_.review(graph_[id]);
}

/// Chance gathers at a node until, for how unsure that is, it is worth sending on.
void Search::pour(const Pass& pass, const Fork& fork, int cell, double flow) {
  graph_.each_edge(fork, cell, [&](const Edge& edge) {
    Node& node = graph_[edge.to];
    if (node.is_settled()) return;
    const double enough = pass.threshold / pass.doubt(node);
    const bool was_queued = node.flow >= enough;
    node.flow += static_cast<float>(flow * edge.chance);
    if (!was_queued && node.flow >= enough) queue_.push_back(edge.to);
  });
}

void Search::back_up() {
  std::vector starts{root};
  starts.insert(starts.end(), decisions_.begin(), decisions_.end());
  values_.back_up(starts, std::max(1e-12, graph_[root].width() / 1000));
  find_decisions();
}

void Search::find_decisions() {
  decisions_.clear();
  sure_decisions_.clear();
  bool is_sure = true;
  for (NodeId id = root; id >= root;) {
    Node& node = graph_[id];
    if (!node.is_open() || graph_.fork_of(node).is_narrow) {
      graph_.open(id, true);
      values_.review(node);
    }
    play_all(id);
    const Fork& fork = graph_.fork_of(node);
    if (fork.has_choice) decisions_.push_back(id);
    if (fork.has_choice && is_sure) sure_decisions_.push_back(id);

    Edge likeliest{};
    for (int cell = 0; cell < fork.cells(); ++cell) {
      const double share = share_of_cell(graph_, fork, cell);
      graph_.each_edge(fork, cell, [&](const Edge& edge) {
        if (share * edge.chance > likeliest.chance) likeliest = {edge.to, edge.ends_turn, share * edge.chance};
      });
    }
    if (likeliest.ends_turn) return;
    id = likeliest.to;
    is_sure = is_sure && likeliest.chance == 1;
  }
}

/// Ruling out better play takes every choice of a fight, so it is hopeless until the advised ones are nearly resolved.
double Search::part_for_proof() {
  constexpr double least = 0.04;
  constexpr double most = 0.8;
  if (brief_.is_contested) return most;
  const Node& top = graph_[root];
  const double unresolved = top.guess - top.low;
  if (unresolved > 0.02) return least;
  return std::clamp((top.high - top.guess - unresolved / 20) / (top.width() + 1e-12), least, most);
}

bool Search::has_room() const { return graph_.bytes() < most_bytes; }

/// A small fight is solved outright. The more work it has taken, the wider the bounds that will do.
bool Search::is_sharp() {
  const double enough = std::clamp(1e-16 * graph_.work() * graph_.work(), rounding / 4, 2e-4);
  if (graph_[root].width() > enough) return false;
  if (!brief_.wants_advice || graph_.work() > brief_.budget / 8) return true;
  return std::ranges::all_of(decisions_, [&](NodeId id) {
    const Fork& fork = graph_.fork_of(graph_[id]);
    double widest = 0;
    for (int cell = 0; cell < fork.cells(); ++cell) {
      double width = 0;
      graph_.each_edge(fork, cell, [&](const Edge& edge) { width += edge.chance * graph_[edge.to].width(); });
      widest = std::max(widest, width);
    }
    return widest <= 4 * enough;
  });
}

/// In a fight too large for them, bounds favour whatever has been searched most, and guesses make the better play.
bool Search::trusts_bounds() {
  const Node& top = graph_[root];
  return brief_.is_contested ? top.width() < 0.25 : top.guess - top.low < 0.002;
}

double Search::gap_beyond(const DuelOdds& odds, double low, double high) const {
  const double known = odds.win + odds.draw / 2;
  const double gap = std::max(high - known - odds.unresolved, brief_.is_contested ? known - low : 0);
  return gap < rounding ? 0 : gap;
}

bool Search::is_as_advised(NodeId node, Deviation deviation) {
  return std::ranges::count(sure_decisions_, node) > 0 && share(node, deviation.side, deviation.place) == 1;
}

Verdict Search::after(NodeId node, Deviation deviation) {
  const double floor = 1e-5 * graph_[root].width() + 1e-13 * graph_.node_count();
  const DuelOdds odds = is_as_advised(node, deviation) ? odds_ : follow(graph_, node, floor, deviation);
  const double hoped = values_.most_hoped_for(graph_[node], deviation.side, deviation.place);
  return {odds, deviation.side == 0 ? gap_beyond(odds, 1, hoped) : gap_beyond(odds, hoped, 0)};
}

std::optional<int> Search::advised(NodeId node, int side, double draw) {
  if (!graph_[node].is_open()) return std::nullopt;
  const Fork& fork = graph_.fork_of(graph_[node]);
  if (fork.is_narrow) return std::nullopt;
  int place = 0;
  while (place + 1 < fork.counts[side] && (draw -= graph_.share(fork, side, place)) >= 0) ++place;
  return place;
}

}  // namespace tuxcalc::odds
