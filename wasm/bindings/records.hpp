#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "support/named_enum.hpp"

/// Passes a struct as a run of 32-bit integers, which is some ten times quicker than as a value object. A struct's
/// `fields(visit, value)` lists its members once; that list both reads the integers and names them for JavaScript.
namespace tuxcalc::bindings {

class RecordReader {
 public:
  explicit RecordReader(const std::int32_t* next) : next_{next} {}

  template <typename T>
  void operator()(std::string_view name, T& member) {
    if constexpr (std::is_enum_v<T>) {
      member = static_cast<T>(static_cast<std::uint32_t>(*next_++) % count_of<T>);
    } else if constexpr (std::is_arithmetic_v<T>) {
      member = static_cast<T>(*next_++);
    } else if constexpr (requires { member.bits; }) {
      member.bits = static_cast<std::uint32_t>(*next_++);
    } else if constexpr (requires { member.values; }) {
      (*this)(name, member.values);
    } else if constexpr (requires { member.size(); }) {
      for (auto& item : member) (*this)(name, item);
    } else if constexpr (requires { member.has_value(); }) {
      const bool is_there = *next_++ != 0;
      (*this)(name, member.emplace());
      if (!is_there) member.reset();
    } else {
      fields(*this, member);
    }
  }

 private:
  const std::int32_t* next_;
};

/// Writes "name:offset " for each member, and then the size. An optional member is whether it is there, then its value.
class RecordLayout {
 public:
  template <typename T>
  void operator()(std::string_view name, T& member) {
    text_.append(name).append(":").append(std::to_string(offset_)).append(" ");
    walk(member);
  }

  std::string text() const { return text_ + "size:" + std::to_string(offset_); }

 private:
  template <typename T>
  void walk(T& member) {
    if constexpr (std::is_enum_v<T> || std::is_arithmetic_v<T> || requires { member.bits; }) {
      ++offset_;
    } else if constexpr (requires { member.values; }) {
      walk(member.values);
    } else if constexpr (requires { member.size(); }) {
      for (auto& item : member) walk(item);
    } else if constexpr (requires { member.has_value(); }) {
      ++offset_;
      walk(member.emplace());
    } else {
      // Its own members are named by its own layout.
      RecordLayout inner;
      fields(inner, member);
      offset_ += inner.offset_;
    }
  }

  std::string text_;
  int offset_ = 0;
};

template <typename T>
std::string layout_of() {
  RecordLayout layout;
  T sample{};
  fields(layout, sample);
  return layout.text();
}

}  // namespace tuxcalc::bindings
