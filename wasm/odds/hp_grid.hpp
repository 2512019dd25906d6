#pragma once

#include <array>
#include <vector>

#include "odds/hp_chances.hpp"

namespace tuxcalc::odds {

/// A range of each side's HP.
using Box = std::array<Band, 2>;

inline constexpr Box no_box{{{1, 0}, {1, 0}}};

constexpr int width_of(Band band) { return std::max(0, band.most - band.least + 1); }
constexpr int area_of(const Box& box) { return width_of(box[0]) * width_of(box[1]); }
Box joined(const Box& first, const Box& second);

/// A part of a grid, and what a play has done to its HP.
struct Shift {
  Box from;
  std::array<int, 2> by;  ///< For a side whose HP has merged, the HP that it has merged to.
  std::array<bool, 2> is_merged;
  double weight;

  Box to() const;
};

/// The chance of each pair of HP.
class HpGrid {
 public:
  HpGrid() = default;
  static HpGrid certain(int first_hp, int second_hp);

  const Box& box() const { return box_; }
  void cover(const Box& wanted);
  /// `other` must have been surveyed, and this must cover where the shift leads.
  void add(const HpGrid& other, const Shift& shift);

  /// Once it is filled: drops the ends of rows whose chances are at most `floor`, and returns what they held.
  double survey(double floor);

  // After the survey.
  double total() const { return total_; }
  double total_in(const Box& part) const;
  /// The least box that holds all of `part`'s chance.
  Box occupied(const Box& part) const;

 private:
  std::size_t index_of(int first_hp, int second_hp) const;
  Band row_within(int first_hp, Band band) const;

  Box box_ = no_box;
  std::vector<double> cells_;  ///< A row for each HP of the first side.
  std::vector<Band> rows_;     ///< Where each row's chance lies.
  double total_ = 0;
};

}  // namespace tuxcalc::odds
