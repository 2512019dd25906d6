#include "odds/hp_grid.hpp"

#include <algorithm>
#include <numeric>

#include "odds/add_scaled.hpp"

namespace tuxcalc::odds {

Box joined(const Box& first, const Box& second) {
  if (area_of(first) == 0) return second;
  const auto span = [&](int side) {
    return Band{std::min(first[side].least, second[side].least), std::max(first[side].most, second[side].most)};
  };
  return {span(0), span(1)};
}

Box Shift::to() const {
  const auto moved = [&](int side) {
    return is_merged[side] ? Band{by[side], by[side]} : Band{from[side].least + by[side], from[side].most + by[side]};
  };
  return {moved(0), moved(1)};
}

HpGrid HpGrid::certain(int first_hp, int second_hp) {
  HpGrid grid;
  grid.cover({{{first_hp, first_hp}, {second_hp, second_hp}}});
  grid.cells_[0] = 1;
  return grid;
}

std::size_t HpGrid::index_of(int first_hp, int second_hp) const {
  return static_cast<std::size_t>(first_hp - box_[0].least) * width_of(box_[1]) + (second_hp - box_[1].least);
}

Band HpGrid::row_within(int first_hp, Band band) const {
  const Band row = rows_[first_hp - box_[0].least];
  return {std::max(row.least, band.least), std::min(row.most, band.most)};
}

void HpGrid::cover(const Box& wanted) {
  HpGrid grown;
  grown.box_ = joined(box_, wanted);
  if (area_of(grown.box_) == area_of(box_)) return;
  grown.cells_.resize(area_of(grown.box_));
  for (int hp = box_[0].least; hp <= box_[0].most; ++hp) {
    std::copy_n(&cells_[index_of(hp, box_[1].least)], width_of(box_[1]),
                &grown.cells_[grown.index_of(hp, box_[1].least)]);
  }
  *this = std::move(grown);
}

void HpGrid::add(const HpGrid& other, const Shift& shift) {
  const auto& [from, by, is_merged, weight] = shift;
  for (int hp = from[0].least; hp <= from[0].most; ++hp) {
    const Band row = other.row_within(hp, from[1]);
    if (row.least > row.most) continue;
    const double* source = &other.cells_[other.index_of(hp, row.least)];
    double* into = &cells_[index_of(is_merged[0] ? by[0] : hp + by[0], is_merged[1] ? by[1] : row.least + by[1])];
    if (is_merged[1]) {
      *into += weight * std::accumulate(source, source + width_of(row), 0.0);
    } else {
      add_scaled(into, source, width_of(row), weight);
    }
  }
}

double HpGrid::survey(double floor) {
  double dropped = 0;
  rows_.assign(width_of(box_[0]), box_[1]);
  for (int hp = box_[0].least; hp <= box_[0].most; ++hp) {
    auto& [least, most] = rows_[hp - box_[0].least];
    while (least <= most && cells_[index_of(hp, least)] <= floor) dropped += cells_[index_of(hp, least++)];
    while (least <= most && cells_[index_of(hp, most)] <= floor) dropped += cells_[index_of(hp, most--)];
  }
  total_ = total_in(box_);
  return dropped;
}

double HpGrid::total_in(const Box& part) const {
  double total = 0;
  for (int hp = part[0].least; hp <= part[0].most; ++hp) {
    const Band row = row_within(hp, part[1]);
    if (row.least > row.most) continue;
    const double* source = &cells_[index_of(hp, row.least)];
    total += std::accumulate(source, source + width_of(row), 0.0);
  }
  return total;
}

Box HpGrid::occupied(const Box& part) const {
  Box found = no_box;
  for (int hp = part[0].least; hp <= part[0].most; ++hp) {
    const Band row = row_within(hp, part[1]);
    if (row.least <= row.most) found = joined(found, {{{hp, hp}, row}});
  }
  return found;
}

}  // namespace tuxcalc::odds
