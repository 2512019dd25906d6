#pragma once

#include <fuzzer/FuzzedDataProvider.h>

#include <array>
#include <cstdint>
#include <limits>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include "support/random.hpp"

namespace tuxcalc::testing {

/// The number of an enum's values, from how the compiler prints them: one without a name comes out as a cast.
template <typename Enum, int Count = 0>
consteval int value_count() {
  constexpr auto has_name = []<Enum Value>() { return !std::string_view{__PRETTY_FUNCTION__}.contains("Value = ("); };
  if constexpr (Count < 255 && has_name.template operator()<static_cast<Enum>(Count)>()) {
    return value_count<Enum, Count + 1>();
  } else {
    return Count;
  }
}

/// Changes any members of a valid input, at any depth, to anything that their types can hold. An enum keeps to its
/// values, as the bindings see to that.
class Mutator {
 public:
  Mutator(const std::uint8_t* data, std::size_t size) : bytes_{data, size} {}

  int choose(int count) { return bytes_.ConsumeIntegralInRange(0, count - 1); }
  Random random() { return Random{bytes_.ConsumeIntegral<std::uint16_t>()}; }

  /// Calls an entry point with mutated copies of `valid`.
  template <typename Returned, typename... Parameters>
  void call(Returned (*entry)(Parameters...), std::remove_cvref_t<Parameters>... valid) {
    (mutate(valid), ...);
    std::ignore = entry(valid...);
  }

  template <typename T>
  void mutate(T& value) {
    if constexpr (std::is_enum_v<T>) {
      if (strikes()) value = static_cast<T>(choose(value_count<T>()));
    } else if constexpr (std::is_arithmetic_v<T>) {
      if (strikes()) value = any_number<T>();
    } else if constexpr (requires { value.emplace(); }) {
      if (strikes()) value = value ? T{} : T{typename T::value_type{}};
      if (value) mutate(*value);
    } else if constexpr (requires { std::begin(value); }) {
      if constexpr (requires { value.resize(0); }) {
        if (strikes()) value.resize(choose(6));
      }
      for (auto& item : value) mutate(item);
    } else if constexpr (requires { value.bits; }) {
      if (strikes()) value.bits ^= 1U << choose(32);
    } else {
      // Clang calls this for each member: with the member itself if it can print it, and otherwise with its address.
      const auto visit = [this](const char* /*format*/, auto&&... parts) {
        if constexpr (sizeof...(parts) == 4) member(std::get<3>(std::tie(parts...)));
      };
      // Written in place, it would be copied into each of those calls, and clang-tidy would take minutes.
      __builtin_dump_struct(&value, visit);  // NOLINT(readability-redundant-parentheses): Clang adds them
    }
  }

 private:
  /// Most members stay valid, so that the input gets past the checks. Spent bytes read as 0.
  bool strikes() { return bytes_.ConsumeIntegral<std::uint8_t>() >= 248; }

  template <typename T>
  void member(T& value) {
    if constexpr (std::is_pointer_v<T>) {
      mutate(*value);
    } else {
      mutate(value);
    }
  }

  template <typename T>
  T any_number() {
    using Limits = std::numeric_limits<T>;
    if constexpr (std::is_same_v<T, bool>) {
      return bytes_.ConsumeBool();
    } else {
      const std::array<T, 4> edges{Limits::lowest(), Limits::max(), Limits::quiet_NaN(), Limits::infinity()};
      const int kind = choose(8);
      if (kind < 4) return edges[kind];
      if (kind == 4)
        return static_cast<T>(bytes_.ConsumeIntegral<std::uint16_t>() %
                              (std::is_integral_v<T> && sizeof(T) == 1 ? 128 : 10'001));
      const int small = bytes_.ConsumeIntegralInRange(-8, 120);
      return std::is_floating_point_v<T> && kind == 5 ? static_cast<T>(small / 40.0) : static_cast<T>(small);
    }
  }

  FuzzedDataProvider bytes_;
};

}  // namespace tuxcalc::testing
