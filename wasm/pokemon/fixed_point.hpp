#pragma once

#include <cstdint>

namespace tuxcalc::pokemon {

/// The games write a multiplier in 4096ths.
inline constexpr int x1 = 4096;
inline constexpr int x0_25 = 1024;
inline constexpr int x0_5 = 2048;
inline constexpr int x0_75 = 3072;
inline constexpr int x0_8 = 3277;
inline constexpr int x1_1 = 4506;
inline constexpr int x1_2 = 4915;
inline constexpr int x1_25 = 5120;
inline constexpr int x1_3 = 5325;
inline constexpr int x4_thirds = 5461;
inline constexpr int x1_5 = 6144;
inline constexpr int x2 = 8192;

/// A few effects round their multiplier the other way.
inline constexpr int x1_1_low = 4505;
inline constexpr int x1_3_low = 5324;

/// Joins two multipliers, with a half going up.
constexpr int chained(int first, int second) { return static_cast<int>((std::int64_t{first} * second + x1 / 2) / x1); }

/// Applies a multiplier, with a half going down. The product overflows at 32 bits, as in the games.
constexpr int modified(std::int64_t value, int multiplier) {
  return static_cast<int>((std::int64_t{static_cast<std::uint32_t>(value * multiplier)} + x1 / 2 - 1) / x1);
}

}  // namespace tuxcalc::pokemon
