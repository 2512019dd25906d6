#pragma once

#include <array>
#include <cstddef>
#include <span>

namespace tuxcalc::odds {

/// Decides which of a turn's states are too unlikely to follow. A handful of states are all followed; the more there
/// are, the more chance may go, up to a hundred-thousandth a turn. Past that it prunes only to stay within its budget.
/// States of equal chance share a fate, so a mirror match stays even.
class Pruning {
 public:
  explicit Pruning(int most_plays) : plays_left_{most_plays} {}

  void survey(std::span<const double> chances);

  bool keeps(double chance) const { return chance >= floor_; }
  void count_play() { ++plays_; }

 private:
  /// Band n holds the chances from 2^-n up to twice that.
  struct Band {
    int count = 0;
    double chance = 0;
  };
  static constexpr int band_count = 64;

  void tally(double chance);
  void decide(std::size_t state_count);

  std::array<Band, band_count> bands_;
  double floor_ = 0;
  int plays_left_;
  int plays_ = 0;
  int kept_ = 0;
  double plays_per_state_ = 1;
};

}  // namespace tuxcalc::odds
