#pragma once

#include <vector>

#include "odds/finite/game.hpp"

namespace tuxcalc::odds {

/// A state's pairs of choices, each played only when it is first asked for.
template <Finite G>
class Table {
 public:
  using State = G::State;

  struct Sequel {
    State state;
    Stride stride;
    double chance;
    Range range;
  };

  struct Cell {
    std::uint32_t name;
    int first;  ///< Of its sequels, which come likeliest first.
    int count;
    bool is_loop;
    Range range;
  };

  /// Not inlined, to keep the list of choices out of the search's frames.
  [[gnu::noinline]] void open(G& game, const State& state) {
    state_ = state;
    for (const int side : {0, 1}) {
      const Choices all = game.choices(state, side);
      choices_[side].clear();
      order_[side].clear();
      for (int place = 0; place < all.size(); ++place) {
        choices_[side].push_back(all[place]);
        order_[side].push_back(place);
      }
    }
    cell_numbers_.assign(choices_[0].size() * choices_[1].size(), unplayed);
    cells_.clear();
    sequels_.clear();
  }

  const State& state() const { return state_; }
  int size(int side) const { return static_cast<int>(choices_[side].size()); }
  Choice choice(int side, int place) const { return choices_[side][place]; }

  /// The places of a side's choices, in the order to try them.
  const std::vector<int>& order(int side) const { return order_[side]; }

  void try_first(int side, int place) {
    std::vector<int>& order = order_[side];
    for (int moved = place, at = 0; (moved = std::exchange(order[at], moved)) != place;) ++at;
  }

  /// `known` bounds the value of a state. The cell lasts until another is played.
  Cell& cell(G& game, Paths& paths, int row, int column, auto known) {
    int& number = cell_numbers_[row * choices_[1].size() + column];
    if (number != unplayed) return cells_[number];
    const Choice first = choices_[0][row];
    const Choice second = choices_[1][column];
    const std::uint32_t name = game.as_played(first, second);
    // In a large table, playing a pair again is quicker than looking far back for its like.
    const auto recent = cells_.end() - std::min<std::ptrdiff_t>(std::ssize(cells_), 64);
    number = static_cast<int>(std::ranges::find(recent, cells_.end(), name, &Cell::name) - cells_.begin());
    if (number < std::ssize(cells_)) return cells_[number];

    Cell cell{name, static_cast<int>(sequels_.size()), 0, false, {}};
    paths.each([&] {
      State next = state_;
      const Stride stride = game.stride(next, first, second, paths);
      const double value = is_over(stride.standing) ? value_of(stride.standing, game.margin(next)) : 0;
      cell.is_loop = is_same(next, state_);
      sequels_.push_back({next, stride, paths.weight(), is_over(stride.standing) ? Range{value, value} : known(next)});
      for (int at = cell.first + cell.count++; at > cell.first && sequels_[at].chance > sequels_[at - 1].chance; --at) {
        std::swap(sequels_[at], sequels_[at - 1]);
      }
    });
    sum_up(cell);
    return cells_.emplace_back(cell);
  }

  std::span<Sequel> sequels(const Cell& cell) { return std::span{sequels_}.subspan(cell.first, cell.count); }

  void sum_up(Cell& cell) {
    cell.range = {0, 0};
    for (const Sequel& sequel : sequels(cell)) {
      cell.range.low += sequel.chance * sequel.range.low;
      cell.range.high += sequel.chance * sequel.range.high;
    }
  }

 private:
  static constexpr int unplayed = -1;

  State state_{};
  std::array<std::vector<Choice>, 2> choices_;
  std::array<std::vector<int>, 2> order_;
  std::vector<int> cell_numbers_;
  std::vector<Cell> cells_;
  std::vector<Sequel> sequels_;
};

}  // namespace tuxcalc::odds
