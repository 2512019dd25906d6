#pragma once

#include "pokemon/attack.hpp"
#include "pokemon/building/search.hpp"

namespace tuxcalc::pokemon {

enum class Aim : std::uint8_t { survive, knock_out, outspeed };

struct SpreadGoal {
  Aim aim = Aim::survive;
  Monster foe;
  Move move;    ///< The foe's to survive, and the monster's own to knock out. Speed takes no notice.
  Field field;  ///< Its first side is the monster's, whoever attacks.
  odds::Assume assume;
  int uses = 1;
  double chance = 1;  ///< The least that will do.
};

/// One goal, put to a monster with any stats.
class Trial {
 public:
  Trial(Rules rules, const Monster& monster, const SpreadGoal& goal, RepeatedUse& solver);

  double chance_with(const Stats& values);
  bool is_met_by(const Stats& values) { return chance_with(values) >= goal_->chance; }

  /// Whether Protosynthesis or Quark Drive is set off, and left to pick its stat.
  bool picks_boost();
  void name_boost(Stat stat) { own().boosted_stat = stat; }

  /// `lowest` and `highest` bound the stats. The demand lasts as long as this trial stays in its place.
  Demand demand(const Stats& lowest, const Stats& highest);

 private:
  int side() const { return int{goal_->aim == Aim::survive}; }
  Monster& own() { return side() == 0 ? attack_.attacker : attack_.defender; }
  double trace_of(const Stats& values);
  StatSet stats_read(const Stats& lowest, const Stats& highest);
  bool can_bisect(Stat stat) const;

  const SpreadGoal* goal_;
  RepeatedUse* solver_;
  Attack attack_;
};

}  // namespace tuxcalc::pokemon
