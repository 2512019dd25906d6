#pragma once

#include "tuxemon/game/battle/matchup.hpp"

namespace tuxcalc::tuxemon::game {

inline constexpr int max_threshold_hits = 10;

/// `knockout` and `first` are goals of the attacker, `a`; `survive` is one of the defender, `b`.
/// A hurt monster keeps the HP that it has left, at any level whose maximum allows; a healthy one stays at full HP.
/// Every hit is taken to land, and a goal counts as met only when it is certain.
enum class Goal : std::uint8_t { knockout, survive, first };

/// Two separate ways to meet a goal. Either is absent if it cannot.
struct Threshold {
  std::optional<int> level;       ///< The least level, with its training as it is.
  std::optional<Stats> training;  ///< The fewest points to add, at its level as it is.
};

Result<Threshold> threshold(const Matchup& matchup, Goal goal, int hits);

}  // namespace tuxcalc::tuxemon::game
