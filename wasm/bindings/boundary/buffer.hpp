#pragma once

#include <cstdint>
#include <span>
#include <utility>

#include "bindings/boundary/description.hpp"

/// A call's arguments come in one buffer of doubles, and its result then takes their place. The generated JavaScript
/// writes and reads the same order.
namespace tuxcalc::bindings {

std::size_t buffer_size();
void rewind_buffer();
double take_number();
/// 0 for a number that no integer can hold, such as NaN.
std::int64_t take_whole();
void put_number(double number);

template <typename T>
void take(T& value) {
  if constexpr (std::is_floating_point_v<T>) {
    value = take_number();
  } else if constexpr (std::is_integral_v<T>) {
    value = static_cast<T>(take_whole());
  } else if constexpr (std::is_enum_v<T>) {
    value = static_cast<T>(static_cast<unsigned>(take_whole()) % EnumDescription<T>::count);
  } else if constexpr (NameSet<T>) {
    take(value.bits);
  } else if constexpr (Table<T>) {
    take(value.values);
  } else if constexpr (Optional<T>) {
    value.reset();
    if (take_whole() != 0) take(value.emplace());
  } else if constexpr (PaddedList<T>) {
    for (auto& item : std::span{value}.first(static_cast<std::size_t>(take_whole()))) take(item);
  } else if constexpr (FixedList<T> || List<T>) {
    if constexpr (List<T>) value = T(static_cast<std::size_t>(take_whole()));
    for (auto& item : value) take(item);
  } else {
    std::apply([](auto&... members) { (take(members), ...); }, StructDescription<T>::members_of(value));
  }
}

template <typename T>
void put(const T& value) {
  if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    put_number(static_cast<double>(value));
  } else if constexpr (Text<T>) {
    const std::string_view text{value};
    put(text.size());
    for (const char byte : text) put(byte);
  } else if constexpr (NameSet<T>) {
    put(value.bits);
  } else if constexpr (Table<T>) {
    put(value.values);
  } else if constexpr (Optional<T> || Refusable<T>) {
    put(value.has_value());
    if (value.has_value()) {
      put(*value);
    } else if constexpr (Refusable<T>) {
      put(value.error());
    }
  } else if constexpr (FixedList<T> || List<T>) {
    if constexpr (List<T>) put(value.size());
    for (const auto& item : value) put(item);
  } else if constexpr (HasPlainForm<T>) {
    put(PlainForm<T>::of(value));
  } else {
    std::apply([](const auto&... members) { (put(members), ...); }, StructDescription<T>::members_of(value));
  }
}

}  // namespace tuxcalc::bindings
