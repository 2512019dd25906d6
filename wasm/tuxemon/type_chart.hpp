#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "support/result.hpp"

namespace tuxcalc::tuxemon {

inline constexpr int max_elements = 100;
inline constexpr int max_chart_entry = 4;

/// A row or column of the chart.
using Element = std::int8_t;
inline constexpr Element no_element = -1;

/// The types of a monster or technique: up to two.
using Types = std::array<Element, 2>;
inline constexpr Types typeless{no_element, no_element};

constexpr bool has_type(Types types, Element element) { return types[0] == element || types[1] == element; }

struct TypeChart {
  int size = 0;
  std::vector<double> entries;  ///< Row by row; a row is the attacking type.

  /// The product of the entries for every pair of an attacking and a defending type.
  template <typename Number = double>
  Number product(Types attack, Types defence, auto to_number) const {
    Number result{1};
    for (const Element attacking : attack) {
      for (const Element defending : defence) {
        if (attacking == no_element || defending == no_element) continue;
        result = result * to_number(entries[attacking * size + defending]);
      }
    }
    return result;
  }

  bool knows(Types types) const;
  Result<void> validate(Types attack = typeless, Types defence = typeless) const;
};

}  // namespace tuxcalc::tuxemon
