#pragma once

#include <array>
#include "pokemon/hit/terms.hpp"

namespace tuxcalc::pokemon {

/// From 85% to 100%.
using Rolls = std::array<int, 16>;

/// The main series' formula, with its figures at each stage.
struct MainSeriesDamage {
  MainSeriesDamage(const Hit& hit, const Terms& terms);

  int power;
  int attack;
  int defence;
  int base;
  Rolls rolls;
};

constexpr int critical_factor(int generation) { return generation == 5 ? x2 : x1_5; }

/// floor(floor(floor(2 × level / 5 + 2) × power × attack / defence) / 50) + 2, in the games' 32 bits.
constexpr int base_damage(int level, int power, int attack, int defence) {
  const auto product = static_cast<std::uint32_t>(std::int64_t{2 * level / 5 + 2} * power * attack);
  return static_cast<int>(product / std::max(1, defence) / 50) + 2;
}

constexpr int rolled(int base, int roll) {
  return static_cast<int>(static_cast<std::uint32_t>(base) * (85U + roll) / 100);
}

}  // namespace tuxcalc::pokemon
