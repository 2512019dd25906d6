#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <utility>

/// Declares an enum that knows its own spelling, so that data can name its values without a second list.
#define TUXCALC_NAMED_ENUM(Name, ...)             \
  enum class Name : std::uint8_t { __VA_ARGS__ }; \
  constexpr std::string_view spelling_of(Name /*unused*/) { return #__VA_ARGS__; }

namespace tuxcalc {

template <typename Enum>
inline constexpr int count_of = static_cast<int>(std::ranges::count(spelling_of(Enum{}), ',')) + 1;

template <typename Enum>
constexpr bool is_any(Enum value, std::same_as<Enum> auto... choices) {
  return ((value == choices) || ...);
}

/// Up to 32 values of an enum.
template <typename Enum>
struct EnumSet {
  std::uint32_t bits = 0;

  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) {
    for (const Enum value : values) set(value);
  }

  constexpr bool has(Enum value) const { return (bits & bit(value)) != 0; }
  constexpr bool has_any(EnumSet others) const { return (bits & others.bits) != 0; }
  constexpr void set(Enum value, bool is_in = true) { bits = is_in ? bits | bit(value) : bits & ~bit(value); }
  constexpr void clear(EnumSet others) { bits &= ~others.bits; }

  /// Removes the value, and says whether it was there.
  constexpr bool take(Enum value) { return std::exchange(bits, bits & ~bit(value)) != bits; }

 private:
  static constexpr std::uint32_t bit(Enum value) { return std::uint32_t{1} << std::to_underlying(value); }
};

/// An array that the first `Size` values of an enum index.
template <typename Enum, typename T, std::size_t Size>
struct EnumArray {
  std::array<T, Size> values{};

  constexpr T& operator[](Enum key) { return values[std::to_underlying(key)]; }
  constexpr const T& operator[](Enum key) const { return values[std::to_underlying(key)]; }
  friend constexpr bool operator==(const EnumArray&, const EnumArray&) = default;
};

}  // namespace tuxcalc
