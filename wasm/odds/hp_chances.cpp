#include "odds/hp_chances.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "odds/add_scaled.hpp"

namespace tuxcalc::odds {

void HpRow::clear(int max_hp) {
  band_ = {1, 0};
  if (std::ssize(chances_) <= max_hp) chances_.resize(max_hp + 1);
}

double HpRow::chance_of(int hp) const {
  const bool is_end = hp == band_.least || hp == band_.most;
  return is_end ? std::max(chances_[hp], std::numeric_limits<double>::min()) : chances_[hp];
}

void HpRow::cover(Band wanted) {
  if (empty()) band_ = {wanted.least, wanted.least - 1};
  while (band_.least > wanted.least) chances_[--band_.least] = 0;
  while (band_.most < wanted.most) chances_[++band_.most] = 0;
}

void HpRow::add(int hp, double chance) {
  if (empty()) {
    band_ = {hp, hp};
    chances_[hp] = 0;
  }
  cover({hp, hp});
  chances_[hp] += chance;
}

void HpRow::add(const HpRow& other, Band band, int gain, double weight) {
  if (empty()) {
    band_ = {band.least + gain, band.most + gain};
    for (int hp = band.least; hp <= band.most; ++hp) chances_[hp + gain] = other.chances_[hp] * weight;
    return;
  }
  cover({band.least + gain, band.most + gain});
  add_scaled(&chances_[band.least + gain], &other.chances_[band.least], band.most - band.least + 1, weight);
}

Band HpRow::occupied(Band band) const {
  while (band.least <= band.most && chance_of(band.least) == 0) ++band.least;
  while (band.least <= band.most && chance_of(band.most) == 0) --band.most;
  return band;
}

double HpRow::total_in(Band band) const {
  return std::accumulate(&chances_[band.least], &chances_[band.most] + 1, 0.0);
}

double HpRow::add_struck(const HpRow& other, Band band, std::span<const Outcome> outcomes) {
  const auto survived = std::ranges::count_if(outcomes, [&](Outcome each) { return each.damage < band.most; });
  if (survived > 0) cover({std::max(1, band.least - outcomes[survived - 1].damage), band.most - outcomes[0].damage});

  double fallen = 0;
  double too_low = 0;  // The chance of an HP under `survives_from`.
  int survives_from = band.least;
  for (const auto [damage, chance] : outcomes) {
    while (survives_from <= std::min(damage, band.most)) too_low += other.chances_[survives_from++];
    fallen += too_low * chance;
    if (survives_from > band.most) continue;
    add_scaled(&chances_[survives_from - damage], &other.chances_[survives_from], band.most - survives_from + 1,
               chance);
  }
  return fallen;
}

}  // namespace tuxcalc::odds
