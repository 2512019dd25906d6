#pragma once

#include <algorithm>
#include <utility>

#include "tuxemon/game/battle/battle.hpp"

namespace tuxcalc::tuxemon::game {

using HpPair = std::array<int, 2>;

/// All that a round does with HP. Beyond these steps the rules ask only whether a monster stands, and a step's answer
/// tells of any change in that. So the same dice and answers make the same round at any HP, as `Scripts` relies on.
struct HpStep {
  enum class Kind : std::uint8_t {
    change,     ///< amount: what `side` gains
    ask,        ///< amount: a limit. It answers whether `side` has more
    drain,      ///< amount: the most that goes from `side` to its foe. Both must stand
    share,      ///< amount: the `EffectKind` by which `side` shares with its foe. Both must stand, and still do
    sacrifice,  ///< amount: the share of the foe's HP that `side` loses, as the foe gives up all of it
  };

  Kind kind = Kind::change;
  Side side = 0;
  double amount = 0;
};

inline int sacrifice_damage(int hp, double share) { return truncate(hp * share); }

/// Answers whether the step's side stands after it, unless it is a question.
[[gnu::always_inline]] inline bool take_step(const HpStep& step, HpPair& hp, const HpPair& max_hp) {
  using enum HpStep::Kind;
  const Side foe = foe_of(step.side);
  int own = hp[step.side];
  switch (step.kind) {
    case change: own += static_cast<int>(step.amount); break;
    case ask: return !(own <= step.amount);
    case drain: {
      const int moved = std::min(std::min(static_cast<int>(step.amount), own), max_hp[foe] - hp[foe]);
      own -= moved;
      hp[foe] += moved;
      break;
    }
    case share: {
      const auto method = static_cast<EffectKind>(step.amount);
      const bool swaps = method == EffectKind::life_swap;
      const int for_foe = swaps ? own : shared_life(method, {own, max_hp[step.side]}, {hp[foe], max_hp[foe]});
      own = swaps ? hp[foe] : for_foe;
      hp[foe] = std::min(for_foe, max_hp[foe]);
      break;
    }
    case sacrifice: own -= sacrifice_damage(std::exchange(hp[foe], 0), step.amount); break;
  }
  hp[step.side] = std::clamp(own, 0, max_hp[step.side]);
  return own > 0;
}

/// Is told of each step of a round.
class HpWatcher {
 public:
  virtual void see(const HpStep& step, bool answer) = 0;

 protected:
  ~HpWatcher() = default;
};

}  // namespace tuxcalc::tuxemon::game
