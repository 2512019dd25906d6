#include "odds/sampling.hpp"

#include <algorithm>
#include <cmath>

namespace tuxcalc::odds {

double SeededDice::unit() {
  std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return static_cast<double>((mixed ^ (mixed >> 31)) >> 11) * 0x1p-53;
}

Estimate estimate_of(Tally tally, double known_win, double unresolved) {
  constexpr double z = 1.96;
  const double fights = tally.fights;
  const auto end_of_interval = [&](double wins, int sign) {
    const double spread = z * std::sqrt(wins * (fights - wins) / fights + z * z / 4);
    return (wins + z * z / 2 + sign * spread) / (fights + z * z);
  };
  const auto held = [&](double chance) { return std::clamp(chance, known_win, std::min(1.0, known_win + unresolved)); };
  const double least = held(end_of_interval(tally.wins, -1));
  const double most = held(end_of_interval(tally.wins + tally.given_up, 1));
  // A sample proves nothing certain, so it keeps half a fight away from 0 and 1.
  const double share = std::clamp<double>(tally.wins, 0.5, fights - 0.5) / fights;
  return {std::clamp(share, least, most), least, most, tally.fights};
}

}  // namespace tuxcalc::odds
