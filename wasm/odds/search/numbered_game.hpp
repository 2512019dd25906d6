#pragma once

#include "odds/policy.hpp"
#include "odds/search/graph.hpp"

namespace tuxcalc::odds {

/// Puts a match before the search. The rows are the first side's, unless the second alone plays its best.
template <Searchable G>
class NumberedGame final : public Board {
 public:
  using Position = Match<G>::Position;

  explicit NumberedGame(const Match<G>& match) : match_{match}, is_reversed_{!match.is_best(0)} {
    positions_.add(match.start());
  }

  bool is_reversed() const { return is_reversed_; }

  /// Turns a side of the game into a side of the board, or back.
  int across(int side) const { return is_reversed_ ? 1 - side : side; }

  const Position& position_of(NodeId node) const { return positions_[node - root]; }

  std::optional<NodeId> find(Position position) const {
    if constexpr (Tabled<G>) position.state = match_.game().as_searched(position.state);
    return positions_.find(position).transform([](std::uint32_t number) { return number + root; });
  }

  Menu visit(NodeId node) override {
    from_ = position_of(node);
    Menu menu{};
    for (const int side : {0, 1}) {
      if (!match_.is_best(side)) {
        fixed_ = &picks_.of(match_, from_, side);
        continue;
      }
      const Choices& choices = choices_[across(side)] = match_.choices(from_, side);
      menu.counts[across(side)] = choices.size();
      menu.hunches[across(side)] = choices.size() > 1 ? match_.game().hunch(from_.state, side, choices) : 0;
    }
    return menu;
  }

  void play(int row, int column, std::vector<Edge>& edges) override {
    const auto own = match_.pick_at(from_, across(0), choices_[0], row);
    const auto play_against = [&](const auto& other, double chance) {
      add_edges(is_reversed_ ? other : own, is_reversed_ ? own : other, chance, edges);
    };
    if (fixed_ == nullptr) return play_against(match_.pick_at(from_, 1, choices_[1], column), 1);
    for (const auto& [pick, chance] : *fixed_) play_against(pick, chance);
  }

  Forecast forecast(NodeId node) override {
    const auto [chance, turns] = match_.game().forecast(position_of(node).state);
    return {is_reversed_ ? 1 - chance : chance, turns};
  }

  double preview(int row, int column) override {
    if constexpr (Tabled<G>) return match_.game().preview(from_.state, choices_[0][row], choices_[1][column]);
    return Board::preview(row, column);
  }

  std::size_t bytes() const override { return positions_.bytes() + match_.game().bytes(); }

  double work() const override {
    if constexpr (Tabled<G>) return match_.game().work();
    return 0;
  }

 private:
  using Pick = Match<G>::Pick;

  void add_edges(const Pick& a, const Pick& b, double chance, std::vector<Edge>& edges) {
    const auto add = [&](Standing standing, const Position& position, double weight) {
      edges.push_back({node_after(standing, position), standing != Standing::mid_turn, chance * weight});
    };
    if constexpr (Tabled<G>) {
      for (const auto& sequel : match_.game().sequels(from_.state, a.choice, b.choice)) {
        add(sequel.standing, {sequel.state, {a.memory, b.memory}}, sequel.chance);
      }
    } else {
      paths_.each([&] {
        Position position = from_;
        const Standing standing = match_.step(position, a, b, paths_);
        add(standing, position, paths_.weight());
      });
    }
  }

  NodeId node_after(Standing standing, const Position& position) {
    if (!is_over(standing)) return root + positions_.add(position);
    if (standing == Standing::draw) return drawn;
    return (standing == Standing::win) == is_reversed_ ? lost : won;
  }

  const Match<G>& match_;
  bool is_reversed_;
  StateIndex<Position> positions_;
  Paths paths_;
  PolicyPicks<G> picks_;

  // Of the position being visited.
  Position from_;
  std::array<Choices, 2> choices_;
  const std::vector<typename PolicyPicks<G>::Entry>* fixed_ = nullptr;
};

}  // namespace tuxcalc::odds
