#pragma once

#include "support/named_enum.hpp"

/// As `TUXCALC_NAMED_ENUM`, for more than 256 values.
#define TUXCALC_WIDE_ENUM(Name, ...)               \
  enum class Name : std::uint16_t { __VA_ARGS__ }; \
  constexpr std::string_view spelling_of(Name /*unused*/) { return #__VA_ARGS__; }
