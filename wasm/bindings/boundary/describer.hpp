#pragma once

#include <string>

#include "bindings/boundary/description.hpp"

namespace tuxcalc::bindings {

template <auto Function>
struct Call {};

/// Names a function in a module's list.
template <auto Function>
inline constexpr Call<Function> call;

/// Prints a line of JSON for each call and constant, and for each struct and enum that they reach, for generate.mjs.
class Describer {
 public:
  template <auto Function>
  void add(const char* signature, Call<Function> /*unused*/) {
    describe_call(signature, Function);
  }

  void constant(const char* name, int value);

 private:
  template <typename Returned, typename... Parameters>
  void describe_call(const char* signature, Returned (* /*unused*/)(Parameters...)) {
    declare("call", signature, "", {type<Returned>(), type<std::remove_cvref_t<Parameters>>()...});
  }

  template <typename T>
  std::string type() {
    if constexpr (std::is_same_v<T, bool>) {
      return node("boolean");
    } else if constexpr (std::is_arithmetic_v<T>) {
      return node(std::is_integral_v<T> && std::is_signed_v<T> && sizeof(T) <= 4 ? "integer" : "number");
    } else if constexpr (std::is_enum_v<T>) {
      declare("enum", EnumDescription<T>::type_name, EnumDescription<T>::value_names, {});
      return node("enum", {quoted(EnumDescription<T>::type_name)});
    } else if constexpr (Text<T>) {
      return node("text");
    } else if constexpr (NameSet<T>) {
      return node("set", {type<decltype(key_of(T{}))>()});
    } else if constexpr (Table<T>) {
      return node("table", {type<decltype(key_of(T{}))>(), type<decltype(T::values)>()});
    } else if constexpr (Optional<T>) {
      return node("optional", {type<typename T::value_type>()});
    } else if constexpr (Refusable<T>) {
      return node("result", {type<typename T::value_type>(), type<Problem>()});
    } else if constexpr (FixedList<T>) {
      return node(PaddedList<T> ? "padded" : "array",
                  {type<typename T::value_type>(), std::to_string(std::tuple_size_v<T>)});
    } else if constexpr (List<T>) {
      return node("list", {type<std::ranges::range_value_t<T>>()});
    } else if constexpr (HasPlainForm<T>) {
      return type<decltype(PlainForm<T>::of(std::declval<T>()))>();
    } else {
      describe_struct<T>(static_cast<decltype(StructDescription<T>::members_of(std::declval<T&>()))*>(nullptr));
      return node("struct", {quoted(StructDescription<T>::type_name)});
    }
  }

  template <typename T, typename... Members>
  void describe_struct(std::tuple<Members&...>* /*unused*/) {
    declare("struct", StructDescription<T>::type_name, StructDescription<T>::member_names, {type<Members>()...});
  }

  using Parts = std::initializer_list<std::string>;

  static std::string quoted(std::string_view text);
  static std::string node(std::string_view kind, Parts parts = {});
  static void declare(std::string_view kind, std::string_view name, std::string_view names, Parts types);
};

void describe_module(Describer& writer);

}  // namespace tuxcalc::bindings
