#pragma once

#include <array>
#include <cstdint>

#include "odds/dice.hpp"
#include "odds/hp_chances.hpp"

namespace tuxcalc::odds {

/// Lets rules that are written for one HP be played once for a whole range of each side's. The state holds the top of
/// the range, and losses and gains move it all alike. A question that the range would answer both ways forks the
/// replay, and narrows the range to the part that gives each answer.
class HpRanges {
 public:
  explicit HpRanges(Paths& paths) : paths_{paths} {}

  void begin(std::array<Band, 2> bands) { sides_ = {{{bands[0]}, {bands[1]}}}; }

  bool is_at_most(int side, std::int16_t& hp, int limit) {
    Range& range = sides_[side];
    if (hp <= limit || hp - range.width() > limit) return hp <= limit;
    const int above = hp - limit;
    if (paths_.fork(2) == 0) {
      range.source.least = range.source.most - above + 1;
      return false;
    }
    range.source.most -= above;
    hp = static_cast<std::int16_t>(limit);
    return true;
  }

  /// For a rule that needs the very number. It forks for each HP in the range.
  int exactly(int side, std::int16_t& hp) {
    Range& range = sides_[side];
    if (range.width() == 0) return hp;
    const int below = paths_.fork(range.width() + 1);
    range.source.least = range.source.most -= below;
    return hp = static_cast<std::int16_t>(hp - below);
  }

  /// Every HP in the range has come to the same one.
  void merge(int side) { sides_[side].is_merged = true; }

  /// The HP, as it was when the play began, that has taken this path.
  Band source(int side) const { return sides_[side].source; }
  bool is_merged(int side) const { return sides_[side].is_merged; }

 private:
  struct Range {
    Band source{};
    bool is_merged = false;

    int width() const { return is_merged ? 0 : source.most - source.least; }
  };

  Paths& paths_;
  std::array<Range, 2> sides_{};
};

}  // namespace tuxcalc::odds
