#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "go/stats.hpp"
#include "pokemon/vocabulary.hpp"

namespace tuxcalc::go {

using pokemon::Type;

enum class Weather : std::uint8_t { none, clear, rain, partly_cloudy, cloudy, windy, snow, fog };
enum class Friendship : std::uint8_t { none, good, great, ultra, best, above_best };
enum class MegaBoost : std::uint8_t { none, other_type, same_type };
enum class Charge : std::uint8_t { base, nice, great, excellent };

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

/// Each factor of a hit.
struct Working {
  double attack = 0;  ///< With shadow and stage.
  double defense = 0;
  double stab = 1;
  double effectiveness = 1;
  double battle_bonus = 1;
  double weather = 1;
  double friendship = 1;
  double mega_boost = 1;
  double charge = 1;
  double before_rounding = 0;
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

double effectiveness(Type attack, Type first, Type second);
Result<AttackReport> attack(const Attack& attack);

}  // namespace tuxcalc::go
