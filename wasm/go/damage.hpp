#pragma once

#include <optional>
#include <vector>

#include "go/hit.hpp"
#include "go/stats.hpp"

namespace tuxcalc::go {

struct Fighter {
  Individual individual;
  Type first_type = Type::normal;
  Type second_type = Type::none;
  bool is_shadow = false;
  int stage = 0;  ///< Of the attacker's Attack or the defender's Defense.
};

struct Attack {
  Fighter attacker;
  Fighter defender;
  Type type = Type::normal;
  double power = 0;
  bool is_trainer_battle = false;
  std::optional<int> hp_left;  ///< The defender's; full if empty.

  // In gyms and raids only.
  Weather weather = Weather::none;
  Friendship friendship = Friendship::none;
  MegaBoost mega_boost = MegaBoost::none;
  bool is_dodged = false;
  bool defends_gym = false;

  // In trainer battles only.
  Charge charge = Charge::excellent;
  bool is_shielded = false;
};

/// The attacker's level at which the damage becomes `damage`.
struct Breakpoint {
  double level = 1;
  int damage = 0;
};

struct AttackReport {
  int damage = 0;
  int hp = 0;  ///< When full.
  int hits_to_knock_out = 0;
  /// So near a whole number that the game's 32-bit multipliers could give 1 more or less.
  bool is_borderline = false;
  Working working;
  std::vector<Breakpoint> breakpoints;  ///< From level 1 to 51.
};

Body body_of(const Fighter& fighter);
Result<AttackReport> attack(const Attack& attack);

}  // namespace tuxcalc::go
