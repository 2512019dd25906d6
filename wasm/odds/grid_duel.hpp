#pragma once

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "odds/duel_odds.hpp"
#include "odds/hp_grid.hpp"
#include "odds/hp_ranges.hpp"
#include "odds/policy.hpp"

namespace tuxcalc::odds {

/// A game whose many rolls spread both sides' HP widely. While `use_ranges` has given it some, it asks them about HP.
/// `step_of` is a small number that rises through a turn, so that states which took different paths to a step play it
/// together. `expect_turns` lets it leave out of its states what cannot matter in so many.
template <typename G>
concept WideInHp = Game<G> && requires(G game, G::State state, HpRanges* ranges) {
  { G::hp_in(state, 0) } -> std::same_as<std::int16_t&>;
  { G::step_of(state) < G::step_count };
  game.use_ranges(ranges);
  game.expect_turns(max_turns);
};

/// `carry_forward` for such a game. Positions that differ only in HP share a grid, and each step is played once for a
/// whole range of it.
template <WideInHp G>
class GridDuel {
 public:
  explicit GridDuel(const Match<G>& match) : match_{match} {}

  /// The chance that was still fighting after the last turn, as against pruned. Both are unresolved.
  double outlasted() const { return outlasted_; }

  DuelOdds solve(int turns) {
    Position start = match_.start();
    const int first_hp = std::exchange(G::hp_in(start.state, 0), 0);
    const int second_hp = std::exchange(G::hp_in(start.state, 1), 0);
    group_of(next_turn_, start).grid = HpGrid::certain(first_hp, second_hp);

    match_.game().expect_turns(turns);
    match_.game().use_ranges(&ranges_);
    while (!next_turn_.groups.empty() && std::ssize(odds_.turns) < turns) {
      odds_.turns.push_back(0);
      play(std::exchange(next_turn_, {}));
      for (Layer& layer : steps_) play(std::exchange(layer, {}));
    }
    match_.game().use_ranges(nullptr);

    for (Group& group : next_turn_.groups) {
      group.grid.survey(0);
      outlasted_ += group.grid.total();
    }
    odds_.unresolved += outlasted_;
    odds_.settle();
    return odds_;
  }

 private:
  using Position = Match<G>::Position;

  // Work is counted in cells moved. The budget bounds a duel to a few seconds, and the cells its memory.
  static constexpr double budget = 2.5e9;
  static constexpr int cost_of_play = 2500;
  static constexpr int most_new_cells = 4'000'000;
  /// A piece may take this share of what is left, given that its cells will be moved many times.
  static constexpr double share_of_budget = 1.0 / 100;
  static constexpr double least_floor = 1e-13;
  static constexpr int cells_always_followed = 20'000;

  struct Group {
    Position position;
    HpGrid grid;
    Box wanted = no_box;
    double incoming = 0;  ///< About the chance that this piece sends it.
    bool is_listed = false;
    bool is_refused = false;

    int cost() const { return area_of(wanted) + cost_of_play; }
    double density() const { return incoming / cost(); }
  };

  struct Layer {
    StateIndex<Position> places;
    std::vector<Group> groups;
  };

  struct Transfer {
    const HpGrid* from;
    Shift shift;
    Layer* layer;
    std::size_t place;
  };

  static Group& group_of(Layer& layer, const Position& position) {
    const std::size_t place = layer.places.add(position);
    if (place == layer.groups.size()) layer.groups.push_back({position});
    return layer.groups[place];
  }

  void play(Layer layer) {
    if (layer.groups.empty()) return;
    int cells = 0;
    for (const Group& group : layer.groups) cells += area_of(group.grid.box());
    transfers_.clear();
    for (Group& group : layer.groups) {
      odds_.unresolved += group.grid.survey(cells > cells_always_followed ? floor_ : 0);
      const Box box = group.grid.occupied(group.grid.box());
      if (area_of(box) > 0) paths_.each([&] { play_range(group, box); });
    }
    make_room();
    for (const auto& [from, shift, into, place] : transfers_) {
      Group& group = into->groups[place];
      if (group.is_refused) {
        odds_.unresolved += shift.weight * from->total_in(shift.from);
      } else {
        group.grid.add(*from, shift);
      }
    }
  }

  void play_range(const Group& group, const Box& box) {
    Position position = group.position;
    for (const int side : {0, 1}) G::hp_in(position.state, side) = static_cast<std::int16_t>(box[side].most);
    ranges_.begin(box);
    const Standing standing = match_.play(position, paths_);

    Shift shift{group.grid.occupied({ranges_.source(0), ranges_.source(1)}), {}, {}, paths_.weight()};
    work_left_ -= cost_of_play + area_of(shift.from);
    if (area_of(shift.from) == 0) return;
    if (is_over(standing)) {
      return odds_.end_turn_with(standing, shift.weight * group.grid.total_in(shift.from));
    }

    for (const int side : {0, 1}) {
      shift.is_merged[side] = ranges_.is_merged(side);
      shift.by[side] =
          std::exchange(G::hp_in(position.state, side), 0) - (shift.is_merged[side] ? 0 : ranges_.source(side).most);
    }
    Layer& layer = standing == Standing::next_turn ? next_turn_ : steps_[G::step_of(position.state)];
    Group& into = group_of(layer, position);
    into.wanted = joined(into.wanted, shift.to());
    into.incoming += shift.weight * group.grid.total();
    transfers_.push_back({&group.grid, shift, &layer, static_cast<std::size_t>(&into - layer.groups.data())});
  }

  /// Grows the grids that this piece fills, the likeliest for their size first, and refuses those past its allowance.
  void make_room() {
    std::vector<Group*> filled;
    for (const Transfer& transfer : transfers_) {
      Group& group = transfer.layer->groups[transfer.place];
      if (!std::exchange(group.is_listed, true)) filled.push_back(&group);
    }
    std::ranges::stable_sort(filled, std::greater{}, &Group::density);

    double work = work_left_ * share_of_budget;
    double cells = most_new_cells;
    floor_ = std::max(least_floor, floor_ / 2);
    for (Group* group : filled) {
      work -= group->cost();
      cells -= area_of(group->wanted);
      // The likeliest is followed whatever its size, until the budget is spent.
      group->is_refused = group == filled.front() ? work_left_ < 0 : work < 0 || cells < 0;
      if (group->is_refused) {
        floor_ = std::max(floor_, group->density() / 4);
      } else {
        group->grid.cover(group->wanted);
      }
      group->wanted = no_box;
      group->incoming = 0;
      group->is_listed = false;
    }
  }

  const Match<G>& match_;
  Paths paths_;
  HpRanges ranges_{paths_};
  std::array<Layer, G::step_count> steps_;
  Layer next_turn_;
  std::vector<Transfer> transfers_;
  DuelOdds odds_;
  double outlasted_ = 0;
  double work_left_ = budget;
  double floor_ = least_floor;  ///< A cell at the end of a row is dropped if it holds no more than this.
};

/// Most fights are short, and far quicker to solve for a game that knows it.
template <WideInHp G>
DuelOdds carry_grids_forward(const Match<G>& match) {
  constexpr int short_fight = 16;
  const auto solve_for = [&](int turns) {
    GridDuel<G> solver{match};
    DuelOdds found = solver.solve(turns);
    return std::pair{std::move(found), solver.outlasted()};
  };
  const auto [early, outlasted] = solve_for(short_fight);
  match.game().expect_turns(max_turns);
  if (outlasted < 1e-6 || outlasted < early.unresolved / 2) return early;
  return std::ranges::min(early, solve_for(max_turns).first, {}, &DuelOdds::unresolved);
}

}  // namespace tuxcalc::odds
