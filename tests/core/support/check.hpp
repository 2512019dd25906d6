#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <numeric>
#include <span>
#include <string>

#include "support/result.hpp"

namespace tuxcalc::testing {

inline auto near(double expected, double margin = 1e-12) { return Catch::Matchers::WithinAbs(expected, margin); }

inline double sum(std::span<const double> values) { return std::accumulate(values.begin(), values.end(), 0.0); }

template <typename T>
std::string refused_field(const Result<T>& result) {
  return result ? "(accepted)" : std::string{result.error().field.text()};
}

}  // namespace tuxcalc::testing
