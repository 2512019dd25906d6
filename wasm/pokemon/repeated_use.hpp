#pragma once

#include <limits>
#include <optional>
#include <vector>
#include "odds/hp_chances.hpp"
#include "pokemon/attack.hpp"
#include "pokemon/turn/reactions.hpp"

namespace tuxcalc::pokemon {

/// Follows one move, used turn after turn on a target that does nothing, hit by hit. What a hit does by chance, such as
/// a 20% drop of Defense, counts too, unless both hitting and critical hits are pinned.
class RepeatedUse {
 public:
  /// The curve lasts until the next call. `first_use`, if given, gets the damage of the first use.
  const odds::KnockoutCurve& solve(const PreparedAttack& prepared, int uses, odds::Distribution* first_use = nullptr);

  /// The work that may still be done, in rough microseconds. A page sets it, so that no call can hold up its thread.
  /// Once it is under 0, every solver gives up, and its figures mean nothing.
  static inline double allowance = std::numeric_limits<double>::infinity();

 private:
  /// Contexts hold 0 for the target's HP, which their rows give.
  using Chances = odds::HpChances<State>;
  using Group = Chances::Group;

  /// One way that the effects of a hit can fall.
  struct Aftermath {
    State after;
    State after_enduring;
    double chance = 1;
  };

  /// What a hit from one state does. The same state often comes turn after turn.
  struct Strike {
    State from;
    std::vector<Aftermath> aftermaths;
    double endures = 0;
    int first_hp = 0;  ///< It holds for a target with this much HP, up to `last_hp`.
    int last_hp = 0;
    std::vector<odds::Outcome> outcomes;
  };

  /// What happens between turns to a target whose HP is in `band`, and stays as it is. That too often repeats.
  struct TurnEnd {
    State from;
    State after;
    odds::Band band{};
    bool is_known = false;
  };

  static bool can_afford(const Chances& among, const Group& group);
  void aim(const Group& group);
  const Strike& strike_from(const State& context, int hp);
  static void note_aftermath(Aftermath& noted, bool may_endure, const Hit& hit, odds::Dice& dice);
  void strike(const Group& group);
  void go_on(const Group& group);
  void close(const Group& group, bool has_landed);
  void record(const State& context, int hp, double chance);
  void fall(double chance);
  bool has_stalled(const State& context, int hp) const;
  Hit hit_in(State& state, int hp) const;

  const PreparedAttack* prepared_ = nullptr;
  odds::Distribution* first_use_ = nullptr;
  int max_hp_ = 0;
  double down_ = 0;
  bool any_down_ = false;
  bool has_luck_ = false;
  std::vector<odds::Outcome> scaled_;
  NoLuck dice_;
  odds::Paths paths_;
  odds::HpRanges ranges_{paths_};
  std::optional<Battle> ranged_;  ///< The battle, for rules that are played on a range of HP.
  Chances standing_;
  Chances missed_;
  Chances hitting_;
  Chances struck_;
  Chances landed_;
  std::array<Strike, max_hits> strikes_;  ///< The latest for each hit of the move.
  std::array<TurnEnd, 2> turn_ends_;      ///< After a miss, and after a use that landed.
  odds::KnockoutCurve curve_;
};

}  // namespace tuxcalc::pokemon
