#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "support/result.hpp"

/// Teaches Embind to pass vectors as arrays, enums as strings and results as a value or a problem. What reaches
/// JavaScript is then plain JSON, with nothing to free.
namespace tuxcalc::bindings {

using emscripten::val;

/// Specialise with an array of an enum's names, in its order, to pass that enum as a string.
template <typename Enum>
inline constexpr std::nullptr_t names_of = nullptr;

template <typename Enum>
concept Named = std::is_enum_v<Enum> && !std::is_null_pointer_v<decltype(names_of<Enum>)>;

template <typename... Names>
constexpr auto names(Names... each) {
  return std::array{std::string_view{each}...};
}

/// Specialise with `to_js`, `from_js` or both.
template <typename T>
struct Converter;

template <Named Enum>
struct Converter<Enum> {
  static val to_js(Enum value) { return val::u8string(names_of<Enum>[std::to_underlying(value)].data()); }
  static Enum from_js(const val& name) {
    const auto index = std::ranges::find(names_of<Enum>, name.as<std::string>()) - names_of<Enum>.begin();
    return static_cast<Enum>(index % names_of<Enum>.size());
  }
};

template <typename T>
struct Converter<std::vector<T>> {
  static val to_js(const std::vector<T>& items) {
    if constexpr (std::is_arithmetic_v<T>) {
      return val::global("Array").call<val>("from", val{emscripten::typed_memory_view(items.size(), items.data())});
    } else {
      val array = val::array();
      for (const T& item : items) array.call<void>("push", item);
      return array;
    }
  }
  static std::vector<T> from_js(const val& array) {
    if constexpr (std::is_arithmetic_v<T>) {
      return emscripten::convertJSArrayToNumberVector<T>(array);
    } else {
      return emscripten::vecFromJSArray<T>(array);
    }
  }
};

template <typename T>
struct Converter<Result<T>> {
  static val to_js(const Result<T>& result) { return result ? val{*result} : val{result.error()}; }
};

template <typename T>
struct ViaConverter {
  using Plain = emscripten::internal::BindingType<val>;
  using WireType = Plain::WireType;

  // Later Emscriptens pass a return-value policy as well.
  static WireType toWireType(const T& value, auto... policy) {
    return Plain::toWireType(Converter<T>::to_js(value), policy...);
  }
  static T fromWireType(WireType wire) { return Converter<T>::from_js(Plain::fromWireType(wire)); }
};

/// Registers an enum, which the generated types show as a union of its names.
template <Named Enum>
void register_enum() {
  std::string choices;
  for (const std::string_view name : names_of<Enum>) {
    choices.append(choices.empty() ? "'" : " | '").append(name).append("'");
  }
  emscripten::register_type<Enum>(choices.c_str());
}

template <typename T>
void register_list(const std::string& item_name) {
  emscripten::register_type<std::vector<T>>(("readonly " + item_name + "[]").c_str());
}

template <typename T>
void register_result(const std::string& name) {
  emscripten::register_type<Result<T>>((name + " | Problem").c_str());
}

}  // namespace tuxcalc::bindings

namespace emscripten::internal {

template <tuxcalc::bindings::Named Enum>
struct BindingType<Enum> : tuxcalc::bindings::ViaConverter<Enum> {};

template <typename T>
struct BindingType<std::vector<T>> : tuxcalc::bindings::ViaConverter<std::vector<T>> {};

template <typename T>
struct BindingType<tuxcalc::Result<T>> : tuxcalc::bindings::ViaConverter<tuxcalc::Result<T>> {};

}  // namespace emscripten::internal
