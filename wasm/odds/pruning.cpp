#include "odds/pruning.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

namespace tuxcalc::odds {
namespace {

constexpr int exponent_bias = 1023;
constexpr int mantissa_bits = 52;

double allowance_for(std::size_t state_count) {
  const double squared = static_cast<double>(state_count) * static_cast<double>(state_count);
  return std::min(1e-5, 1e-15 * squared * squared);
}

}  // namespace

void Pruning::survey(std::span<const double> chances) {
  bands_ = {};
  for (const double chance : chances) tally(chance);
  decide(chances.size());
}

void Pruning::tally(double chance) {
  const int halvings = exponent_bias - static_cast<int>(std::bit_cast<std::uint64_t>(chance) >> mantissa_bits);
  Band& band = bands_[std::clamp(halvings, 0, band_count - 1)];
  ++band.count;
  band.chance += chance;
}

void Pruning::decide(std::size_t state_count) {
  // A turn may spend a quarter of what is left, judging by what each state cost the last time.
  if (kept_ > 0) plays_per_state_ = static_cast<double>(plays_) / kept_;
  plays_left_ -= std::exchange(plays_, 0);
  const double affordable = plays_left_ / 4.0 / plays_per_state_;

  double allowance = allowance_for(state_count);
  kept_ = static_cast<int>(state_count);
  int lowest_kept = band_count - 1;
  for (; lowest_kept >= 0 && (bands_[lowest_kept].chance <= allowance || kept_ > affordable); --lowest_kept) {
    allowance -= bands_[lowest_kept].chance;
    kept_ -= bands_[lowest_kept].count;
  }
  const auto exponent = static_cast<std::uint64_t>(exponent_bias - lowest_kept);
  floor_ = lowest_kept == band_count - 1 ? 0 : std::bit_cast<double>(exponent << mantissa_bits);
}

}  // namespace tuxcalc::odds
