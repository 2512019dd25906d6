#pragma once

#include "tuxemon/game/battle/formulas.hpp"

namespace tuxcalc::tuxemon::game {

/// 0 is `a` and 1 is `b`.
using Side = int;
inline constexpr std::array<Side, 2> both_sides{0, 1};
constexpr Side foe_of(Side side) { return 1 - side; }

/// What a battle changes about one monster. It has no padding, so that equal states merge.
struct Condition {
  std::int32_t hp = 0;
  PerStat<std::int8_t> stages;
  Types types = typeless;
  Id status = none;
  std::int8_t status_rounds = 0;  ///< Counted only where it matters, or like states would stay apart.
  bool gave_own_status = false;
  bool has_used_item = false;
  Id returns_with = none;  ///< While it has vanished: the spare technique that it comes back with.
  std::array<std::int8_t, max_techniques> cooldowns{};
  /// Copies of each technique that land in 1, 2 and 3 rounds.
  std::array<std::array<std::int8_t, max_techniques>, max_foresight> foreseen{};
  bool can_be_revived = false;  ///< It fell in an earlier battle.
  std::array<std::int8_t, 2> unused{};

  bool has_foreseen() const { return foreseen != decltype(foreseen){}; }
  bool has_vanished() const { return returns_with != none; }
};

using State = std::array<Condition, 2>;

/// The parts of a battle that never change, and the figures that follow from them and a state.
/// It expects records that `validate` accepts, and must not outlive them.
class Battle {
 public:
  Battle(const Setting& setting, const Fighter& a, const Fighter& b);
  explicit Battle(const Matchup& matchup) : Battle{matchup.setting, matchup.a, matchup.b} {}

  State start() const;

  const Setting& setting() const { return setting_; }
  const Fighter& fighter(Side side) const { return *fighters_[side]; }
  const HeldItem& item(Side side) const { return fighter(side).item ? *fighter(side).item : no_item_; }
  const Status& status(Id id) const { return id == none ? no_status_ : *statuses_[id]; }
  int max_hp(Side side) const { return permanent_[side].hp; }
  std::array<int, 2> max_hp() const { return {max_hp(0), max_hp(1)}; }

  int stat(const State& state, Side side, Stat stat) const;

  /// Meta techniques go before all others, whatever the speed.
  int priority(const State& state, Side side, const Technique& technique) const;

  /// `figure`, a power or a potency, after a status that hampers the technique's range.
  double hampered(const State& state, Side side, Range range, double figure) const;

  Strike strike(const State& state, Side user, Side target, Range range, Types types, double power) const;

 private:
  const Setting& setting_;
  std::array<const Fighter*, 2> fighters_;
  std::array<Stats, 2> permanent_;
  std::array<const Status*, max_statuses> statuses_{};
  Status no_status_;
  HeldItem no_item_;
};

}  // namespace tuxcalc::tuxemon::game
