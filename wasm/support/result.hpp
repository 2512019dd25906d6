#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace tuxcalc {

/// Why input was refused. `field` is a dotted path; `problem` completes a sentence that starts with it.
struct Problem {
  std::string field;
  std::string problem;
};

template <typename T>
using Result = std::expected<T, Problem>;

inline std::unexpected<Problem> refuse(std::string field, std::string problem) {
  return std::unexpected{Problem{std::move(field), std::move(problem)}};
}

/// Runs a list of checks and keeps the first that fails.
class Checks {
 public:
  Checks& that(bool holds, std::string_view field, std::string_view problem) {
    if (!holds && !first_) first_ = Problem{std::string{field}, std::string{problem}};
    return *this;
  }

  /// Written so that NaN fails.
  Checks& range(double value, int least, int most, std::string_view field) {
    if (value >= least && value <= most) return *this;
    return that(false, field, "must be from " + std::to_string(least) + " to " + std::to_string(most));
  }

  /// Adopts the failure of a part of the input, with the part's name in front of its path.
  template <typename T>
  Checks& part(std::string_view name, const Result<T>& checked) {
    if (checked) return *this;
    const Problem& inner = checked.error();
    const std::string_view dot = name.empty() || inner.field.empty() ? "" : ".";
    return that(false, std::string{name}.append(dot).append(inner.field), inner.problem);
  }

  bool failed() const { return first_.has_value(); }
  std::unexpected<Problem> failure() const { return std::unexpected{*first_}; }
  Result<void> result() const { return failed() ? failure() : Result<void>{}; }

 private:
  std::optional<Problem> first_;
};

}  // namespace tuxcalc
