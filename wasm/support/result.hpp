#pragma once

#include <algorithm>
#include <array>
#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "support/named_enum.hpp"

namespace tuxcalc {

/// The kinds of bad input. web/lib/core-problems.ts puts each into words.
/// `unsound` is for records that the API would not have built, or a mod's figures that are too wild to work out.
TUXCALC_NAMED_ENUM(ProblemCode, range, total, list_length, required, unsound, unknown_move, no_chance, no_critical_hits,
                   no_hp_left, not_with_shadow, gyms_only, trainers_only, missing_figure, no_known_figure, super_only,
                   explorers_only, gummi_matches, all_fainted, cannot_choose)

/// A dotted path such as "attacker.level". It owns no memory, so that a `Result` needs no code to copy or destroy it.
class FieldPath {
 public:
  std::string_view text() const { return {letters_.data() + start_, capacity - start_}; }

  void prepend(std::string_view name) {
    if (!name.empty() && start_ > 0 && start_ < capacity) letters_[--start_] = '.';
    const std::size_t length = std::min(name.size(), start_);
    start_ -= length;
    std::copy_n(name.begin(), length, letters_.begin() + static_cast<std::ptrdiff_t>(start_));
  }

 private:
  static constexpr std::size_t capacity = 60;
  std::array<char, capacity> letters_{};
  std::size_t start_ = capacity;
};

/// Why input was refused. A figure that the code has no use for is 0.
struct Problem {
  FieldPath field;
  ProblemCode code = ProblemCode::unsound;
  double least = 0;
  double most = 0;
  double step = 0;
  double given = 0;
  int level = 0;  ///< The level that `most` is the cap of.
};

template <typename T>
using Result = std::expected<T, Problem>;

/// Runs a list of checks and keeps the first that fails.
class Checks {
 public:
  Checks& that(bool holds, std::string_view field, ProblemCode code) { return holds ? *this : fail(field, code); }

  template <typename Number>
  Checks& range(Number value, int least, int most, std::string_view field) {
    return between(value, least, most, std::is_integral_v<Number> ? 1 : 0, field);
  }

  /// Written so that NaN fails. `step` is only reported.
  Checks& between(double value, double least, double most, double step, std::string_view field) {
    return value >= least && value <= most ? *this : fail(field, ProblemCode::range, least, most, step, value);
  }

  Checks& total(double sum, int most, std::string_view field) {
    return sum <= most ? *this : fail(field, ProblemCode::total, 0, most, 0, sum);
  }

  Checks& length(std::size_t size, std::size_t most, std::string_view field) {
    return size <= most ? *this : fail(field, ProblemCode::list_length, 0, static_cast<double>(most));
  }

  /// Adopts the failure of a part of the input, with the part's name in front of its path.
  template <typename T>
  Checks& part(std::string_view name, const Result<T>& checked) {
    return checked ? *this : fail(name, checked.error());
  }

  bool failed() const { return first_.has_value(); }
  std::unexpected<Problem> failure() const { return std::unexpected{*first_}; }
  Result<void> result() const { return failed() ? failure() : Result<void>{}; }

 private:
  Checks& fail(std::string_view name, const Problem& problem) {
    if (!first_) first_.emplace(problem).field.prepend(name);
    return *this;
  }

  Checks& fail(std::string_view field, ProblemCode code, double least = 0, double most = 0, double step = 0,
               double given = 0) {
    return fail(field, Problem{{}, code, least, most, step, given});
  }

  std::optional<Problem> first_;
};

inline std::unexpected<Problem> refuse(std::string_view field, ProblemCode code) {
  return Checks{}.that(false, field, code).failure();
}

}  // namespace tuxcalc
