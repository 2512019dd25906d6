#pragma once

#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "odds/state_chances.hpp"

namespace tuxcalc::odds {

struct Outcome {
  int damage;
  double chance;
};

/// A range of HP, with both ends in it.
struct Band {
  int least;
  int most;
};

/// The chance of each HP that a target may have left. Its ends are possible even where their chance has underflowed.
class HpRow {
 public:
  /// Keeps its memory, so that a sweep allocates once.
  void clear(int max_hp);

  bool empty() const { return band_.least > band_.most; }
  Band band() const { return band_; }
  double chance_of(int hp) const;

  void add(int hp, double chance);
  void add(const HpRow& other, double weight) { add(other, other.band_, 0, weight); }
  /// Adds `band` of `other`, with `gain` more HP.
  void add(const HpRow& other, Band band, int gain, double weight);

  /// `band` without the impossible HP at its ends. It may be empty.
  Band occupied(Band band) const;
  double total_in(Band band) const;

  /// Adds what is left of `band` of `other` after `outcomes`, which are in rising order. Returns the chance that fell.
  double add_struck(const HpRow& other, Band band, std::span<const Outcome> outcomes);

 private:
  void cover(Band wanted);

  Band band_{1, 0};
  std::vector<double> chances_;  ///< By HP. Outside the band they are left over from earlier uses.
};

/// In pieces that compile to plain moves. A longer copy is wasm's `memory.copy`, for which an engine leaves wasm.
template <PackedState State>
void copy_state(State& to, const State& from) {
  constexpr std::size_t piece = 32;
  const auto copy_at = [&](std::size_t at) {
    std::memcpy(reinterpret_cast<char*>(&to) + at, reinterpret_cast<const char*>(&from) + at, piece);
  };
  if constexpr (sizeof(State) <= piece) {
    to = from;
  } else {
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
      (copy_at(std::min(Index * piece, sizeof(State) - piece)), ...);
    }(std::make_index_sequence<(sizeof(State) + piece - 1) / piece>{});
  }
}

/// The chance of each state of a battle in which only the target's HP varies widely: a row of HP for each `Context`,
/// which is all the rest. A hit is then a convolution for each row, rather than a step for each state and roll.
template <PackedState Context>
class HpChances {
 public:
  struct Group {
    Context context;
    HpRow row;
  };

  void clear(int max_hp) {
    max_hp_ = max_hp;
    used_ = 0;
  }

  /// The row lasts until the next call.
  HpRow& row_of(const Context& context) {
    for (std::size_t index = used_; index-- > 0;) {
      if (is_same(groups_[index].context, context)) return groups_[index].row;
    }
    if (used_ == groups_.size()) groups_.emplace_back();
    Group& group = groups_[used_++];
    copy_state(group.context, context);
    group.row.clear(max_hp_);
    return group.row;
  }

  bool empty() const { return used_ == 0; }
  std::span<const Group> groups() const { return {groups_.data(), used_}; }

 private:
  std::vector<Group> groups_;
  std::size_t used_ = 0;
  int max_hp_ = 0;
};

}  // namespace tuxcalc::odds
