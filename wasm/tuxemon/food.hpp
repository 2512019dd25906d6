#pragma once

#include "tuxemon/vocabulary.hpp"

namespace tuxcalc::tuxemon {

enum class Preference : std::uint8_t { great, good, average, bad, terrible };

/// A taste's opposite is the other taste of the same stat. Any match outranks any opposite.
constexpr Preference food_preference(Tastes eater, Tastes food) {
  const auto same = [](std::optional<Stat> a, std::optional<Stat> b) { return int{a && a == b}; };
  const int matches = same(food.warm, eater.warm) + same(food.cold, eater.cold);
  const int opposites = same(food.warm, eater.cold) + same(food.cold, eater.warm);
  if (matches > 0) return matches == 2 ? Preference::great : Preference::good;
  if (opposites > 0) return opposites == 2 ? Preference::terrible : Preference::bad;
  return Preference::average;
}

}  // namespace tuxcalc::tuxemon
