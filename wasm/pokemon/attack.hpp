#pragma once

#include <vector>
#include "odds/summary.hpp"
#include "pokemon/field.hpp"
#include "pokemon/hit/damage.hpp"
#include "pokemon/monster.hpp"

namespace tuxcalc::pokemon {

struct Attack {
  Rules rules;
  Monster attacker;
  Monster defender;
  Move move;
  Field field;
  odds::Assume assume;
};

Result<void> validate(const Rules& rules);
Result<void> validate(const Attack& attack);

/// An attack as its first hit is about to land.
class PreparedAttack {
 public:
  /// If it `is_watched`, the battle notes which influences its rules heed.
  explicit PreparedAttack(const Attack& attack, bool is_watched = false);
  PreparedAttack(const PreparedAttack&) = delete;
  PreparedAttack& operator=(const PreparedAttack&) = delete;
  ~PreparedAttack() = default;

  const Attack& attack;
  Battle battle;
  State opening;  ///< Before the move is used.

  /// The target's, as the move is first used.
  int max_hp() const;

  /// `state` must outlive the hit.
  Hit first_hit(State& state) const;

  /// The damage of a whole use that lands, whatever HP the target has.
  odds::Span span(bool is_critical) const;
};

/// Readies a use of the move from `state`.
void begin_use(const Battle& battle, State& state, const Move& move);

struct AttackReport {
  odds::AttackOdds odds;
  odds::Span landed;  ///< As `odds.hit`, but critical if that is assumed.
  std::vector<int> rolls;
  int hp = 0;  ///< The target's, after hazards.
  int max_hp = 0;
  Type type = Type::none;
  double effectiveness = 1;
  double accuracy = 1;
  int first_turn = 1;  ///< On which the first use strikes.
  int turns_per_use = 1;
  bool user_faints = false;
  std::optional<int> powered_as{};  ///< As in `Move`, for the first use.
  EnumSet<Influence> unheeded{};    ///< As in `Quote`.
};

/// The figures that a line of text quotes, which cost less than a whole report.
struct Quote {
  odds::Span landed;
  int max_hp = 0;
  odds::KnockoutCurve knockout;
  EnumSet<Influence> unheeded{};  ///< The figures are sure to be the same without any or all of these.
};

class RepeatedUse;

/// `solver` is only room to work in, which many attacks can share.
AttackReport report_on(const Attack& attack, RepeatedUse& solver, int uses = odds::max_uses);
Quote quote_of(const Attack& attack, RepeatedUse& solver, int uses);
odds::AttackSummary summarise(const Attack& attack, RepeatedUse& solver);

/// A row for each species in the defender's place. Unlike those above, it checks its input.
Result<std::vector<odds::AttackSummary>> sweep(Attack attack, const std::vector<Species>& targets, RepeatedUse& solver);

}  // namespace tuxcalc::pokemon
