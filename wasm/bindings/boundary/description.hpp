#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <ranges>
#include <string_view>
#include <tuple>
#include <type_traits>

#include "support/named_enum.hpp"
#include "support/result.hpp"

/// Lets a struct cross the boundary, as an object with its members' names in camel case. To leave a member out, or to
/// name one that it lacks, fails to compile. An alias of the struct gives it another name in TypeScript.
#define TUXCALC_STRUCT(Name, ...)                                                                 \
  template <>                                                                                     \
  struct StructDescription<Name> {                                                                \
    static constexpr std::string_view type_name = #Name;                                          \
    static constexpr std::string_view member_names = #__VA_ARGS__;                                \
    static auto members_of(auto& whole) { return std::tie(TUXCALC_MEMBERS(__VA_ARGS__)); }        \
    static void names_every_member(Name& whole) { [[maybe_unused]] auto& [__VA_ARGS__] = whole; } \
  };

/// Lets an enum cross, as one of these strings, which follow its order. A `TUXCALC_NAMED_ENUM` needs none, and crosses
/// as its own spelling in camel case.
#define TUXCALC_ENUM(Name, ...)                                                                    \
  template <>                                                                                      \
  struct EnumDescription<Name> {                                                                   \
    static constexpr std::string_view type_name = #Name;                                           \
    static constexpr std::string_view value_names = listed_or_spelled<Name>(#__VA_ARGS__);         \
    static constexpr auto count = static_cast<unsigned>(std::ranges::count(value_names, ',')) + 1; \
  };

// `TUXCALC_MEMBERS(a, b)` is `whole.a, whole.b`. A macro cannot call itself, so each rescan takes one more name.
#define TUXCALC_MEMBERS(...) TUXCALC_RESCAN_16(TUXCALC_RESCAN_16(TUXCALC_MEMBER(__VA_ARGS__)))
#define TUXCALC_MEMBER(first, ...) whole.first __VA_OPT__(, TUXCALC_MEMBER_AGAIN TUXCALC_PARENTHESES(__VA_ARGS__))
#define TUXCALC_MEMBER_AGAIN() TUXCALC_MEMBER
#define TUXCALC_PARENTHESES ()
#define TUXCALC_RESCAN_16(...) TUXCALC_RESCAN_4(TUXCALC_RESCAN_4(TUXCALC_RESCAN_4(TUXCALC_RESCAN_4(__VA_ARGS__))))
#define TUXCALC_RESCAN_4(...) TUXCALC_RESCAN(TUXCALC_RESCAN(TUXCALC_RESCAN(TUXCALC_RESCAN(__VA_ARGS__))))
#define TUXCALC_RESCAN(...) __VA_ARGS__

/// The kinds of type that can cross between C++ and JavaScript. Numbers and booleans need no description.
namespace tuxcalc::bindings {

template <typename T>
struct StructDescription;

template <typename T>
struct EnumDescription;

template <typename Enum>
consteval std::string_view listed_or_spelled(std::string_view listed) {
  if constexpr (requires { spelling_of(Enum{}); }) {
    if (listed.empty()) return spelling_of(Enum{});
  }
  return listed;
}

/// Specialise, with a function `of`, for a class that leaves the core as some other type.
template <typename T>
struct PlainForm;

template <typename T>
concept HasPlainForm = requires(const T& value) { PlainForm<T>::of(value); };

template <typename T>
concept Text = std::is_convertible_v<T, std::string_view>;

template <typename T>
concept Optional = std::same_as<T, std::optional<typename T::value_type>>;

/// Crosses as its value, or as its `Problem`.
template <typename T>
concept Refusable = std::same_as<T, Result<typename T::value_type>>;

template <typename T>
concept FixedList = std::same_as<T, std::array<typename T::value_type, std::tuple_size<T>::value>>;

/// An array of structs, of which a caller need give only the first few. The rest keep their defaults.
template <typename T>
concept PaddedList = FixedList<T> && std::is_class_v<typename T::value_type>;

template <typename T>
concept List = std::ranges::sized_range<T> && !FixedList<T> && !Text<T>;

template <typename Enum>
Enum key_of(const EnumSet<Enum>&);
template <typename Enum, typename T, std::size_t Size>
Enum key_of(const EnumArray<Enum, T, Size>&);

/// An `EnumSet`, which crosses as a list of names.
template <typename T>
concept NameSet = requires(T value) {
  key_of(value);
  value.bits;
};

/// An `EnumArray`, which crosses as an object with a key for each name.
template <typename T>
concept Table = requires(T value) {
  key_of(value);
  value.values;
};

template <>
struct PlainForm<FieldPath> {
  static std::string_view of(const FieldPath& path) { return path.text(); }
};

TUXCALC_ENUM(ProblemCode)
TUXCALC_STRUCT(Problem, field, code, least, most, step, given, level)

}  // namespace tuxcalc::bindings
