#pragma once

#include "odds/summary.hpp"
#include "tuxemon/game/battle/formulas.hpp"

namespace tuxcalc::tuxemon::game {

// In an attack, `a` uses its first technique once a round, whatever its recharge, and `b` does nothing. Statuses,
// stages and foreseen copies carry over from use to use, and statuses act at the end of each round.

struct EffectReport {
  double chance = 0;
  int amount = 0;
};

struct AttackReport {
  odds::AttackOdds odds;
  int max_hp = 0;
  double accuracy = 1;
  std::optional<Strike> strike;  ///< The factors of the damage formula, if the technique uses it.
  int strike_damage = 0;
  std::vector<EffectReport> effects;  ///< One for each of the technique's.
};

Result<AttackReport> attack(const Matchup& matchup, odds::Assume assume);

/// Stops at the first use that can knock out.
Result<odds::AttackSummary> attack_summary(const Matchup& matchup, odds::Assume assume);

Result<void> validate_attack(const Matchup& matchup, odds::Assume assume);

/// Expects what `validate_attack` accepts.
odds::KnockoutCurve knockout_curve(const Matchup& matchup, odds::Assume assume, int uses);

/// How `a` stands when the battle starts.
struct Stance {
  Stats battle_stats;
  int status_amount = 0;
};

Result<Stance> stance(const Matchup& matchup);

/// Who acts first when each side uses its first technique, or the fallback if it has none.
struct TurnOrder {
  int a = 0;  ///< The speed scores; 0 for a meta technique, which goes first regardless.
  int b = 0;
  double first = 0;  ///< The chance that `a` does.
};

Result<TurnOrder> turn_order(const Matchup& matchup);

Result<double> effectiveness(const TypeChart& chart, Types attack, Types defence);

}  // namespace tuxcalc::tuxemon::game
