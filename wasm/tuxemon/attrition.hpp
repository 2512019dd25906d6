#pragma once

#include <array>
#include <cstdint>
#include <tuple>
#include <utility>

#include "odds/game.hpp"
#include "tuxemon/vocabulary.hpp"

namespace tuxcalc::tuxemon {

/// A rough chance to win for a side that gets `margin` times as far as it must.
constexpr double chance_from_margin(double margin) {
  const double cubed = margin * margin * margin;
  const double odds = cubed * margin * margin;
  return odds / (1 + odds);
}

/// Two parties as a rough forecast sees them: they wear each other down at their mean rates, and nobody switches.
struct Attrition {
  struct Party {
    std::array<float, max_party> life{};  ///< The share of its HP that each has left.
    int active = 0;
    bool picks_replacements = false;
    float spare_life = 0;  ///< What its bag can give back.
  };

  std::array<Party, 2> parties;

  /// `turns(side, member, foe)` is how long that member takes to knock that foe out. The first party's progress counts
  /// `handicap` times.
  odds::Forecast forecast(auto turns, float handicap = 1) const {
    // A monster that is barely standing still takes a hit.
    constexpr float worth_of_standing = 0.2F;
    struct Runner {
      unsigned waiting = 0;
      int member = -1;
      float left = 1;
      float total = 0;
      float lost = 0;
    };
    std::array<Runner, 2> runners;
    for (const int side : {0, 1}) {
      for (int member = 0; member < max_party; ++member) {
        if (parties[side].life[member] == 0) continue;
        runners[side].total += parties[side].life[member] + worth_of_standing;
        if (member != parties[side].active) runners[side].waiting |= 1U << member;
      }
      if (parties[side].life[parties[side].active] > 0) runners[side].member = parties[side].active;
    }

    const auto replace = [&](int side) {
      Runner& own = runners[side];
      const int foe = runners[1 - side].member;
      float best = -1;
      for (int member = 0; member < max_party; ++member) {
        if ((own.waiting >> member & 1) == 0) continue;
        const bool weighs = parties[side].picks_replacements && foe >= 0;
        const float merit = weighs ? turns(1 - side, foe, member) / turns(side, member, foe) : 0;
        if (merit > best) std::tie(best, own.member) = std::pair{merit, member};
      }
      if (own.member >= 0) own.waiting &= ~(1U << own.member);
      own.left = 1;
      return own.member >= 0;
    };

    float length = 0;
    while ((runners[1].member >= 0 || replace(1)) && (runners[0].member >= 0 || replace(0))) {
      const std::array lasts{turns(1, runners[1].member, runners[0].member),
                             turns(0, runners[0].member, runners[1].member)};
      const int loser = runners[0].left * lasts[0] <= runners[1].left * lasts[1] ? 0 : 1;
      const float time = runners[loser].left * lasts[loser];
      for (const int side : {0, 1}) {
        runners[side].left -= time / lasts[side];
        runners[side].lost += time / lasts[side] * (parties[side].life[runners[side].member] + worth_of_standing);
      }
      length += time;
      runners[loser].member = -1;
    }
    const auto spent = [&](int side) {
      return (runners[side].lost + 1e-4F) / (runners[side].total + parties[side].spare_life + 1e-4F);
    };
    return {chance_from_margin(handicap * spent(1) / spent(0)), length};
  }
};

}  // namespace tuxcalc::tuxemon
