#pragma once

#include "odds/terms.hpp"
#include "support/random.hpp"

namespace tuxcalc::testing {

inline odds::Terms random_terms(Random& random) {
  using odds::Tactic;
  const std::array<odds::Policy, 5> policies{
      {{}, {Tactic::random}, {Tactic::order, {0}}, {Tactic::best}, {Tactic::best}}};
  return {{random.pick(policies), random.pick(policies)}, odds::least_effort};
}

/// Calls a solver with little effort, whatever the fuzzer asks for. An effort that it should refuse is left as it is.
template <typename Input, auto Solve>
bool briefly(const Input& input, odds::Terms terms) {
  if (terms.effort <= 1) terms.effort = std::min(terms.effort, odds::least_effort);
  return Solve(input, terms).has_value();
}

}  // namespace tuxcalc::testing
