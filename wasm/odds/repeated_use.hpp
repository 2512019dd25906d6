#pragma once

#include <utility>

#include "odds/dice.hpp"
#include "odds/knockout.hpp"
#include "odds/state_chances.hpp"

namespace tuxcalc::odds {

/// How the target stands after a use. `spared` means that no further use can come.
enum class Target : std::uint8_t { standing, down, spared };

/// Bounds the time of one curve to a fraction of a second.
inline constexpr int max_plays_per_curve = 400'000;

/// The knockout curve when one use changes the next: `use(state, dice)` plays one and returns a `Target`.
/// If the work outgrows its bound the curve ends early, so every entry that it has is exact.
template <PackedState State>
KnockoutCurve carried_knockout_curve(const State& start, auto use, int uses = max_uses) {
  KnockoutCurve curve;
  StateChances<State> standing;
  StateChances<State> next;
  standing.add(start, 1);
  Paths paths;
  double down = 0;
  bool any_down = false;
  bool any_spared = false;

  for (int plays = 0; !is_complete(curve, uses) && plays < max_plays_per_curve;) {
    standing.each([&](const State& from, double chance_of_from) {
      paths.each([&] {
        State state = from;
        const Target target = use(state, paths);
        const double chance = chance_of_from * paths.weight();
        if (target == Target::standing) next.add(state, chance);
        if (target == Target::down) down += chance;
        any_down = any_down || target == Target::down;
        any_spared = any_spared || target == Target::spared;
        ++plays;
      });
    });
    std::swap(standing, next);
    next.clear();
    curve.push_back(honest_chance(down, any_down, any_spared || !standing.empty()));
  }
  return curve;
}

}  // namespace tuxcalc::odds
