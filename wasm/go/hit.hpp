#pragma once

#include <cmath>
#include <cstdint>

#include "pokemon/vocabulary.hpp"

namespace tuxcalc::go {

using pokemon::Type;

enum class Weather : std::uint8_t { none, clear, rain, partly_cloudy, cloudy, windy, snow, fog };
enum class Friendship : std::uint8_t { none, good, great, ultra, best, above_best };
enum class MegaBoost : std::uint8_t { none, other_type, same_type };
enum class Charge : std::uint8_t { base, nice, great, excellent };

/// What a hit needs to know of either side. Its stats are before shadow and stages.
struct Body {
  double attack = 0;
  double defense = 0;
  Type first_type = Type::normal;
  Type second_type = Type::none;
  bool is_shadow = false;
};

struct Circumstances {
  bool is_trainer_battle = false;
  int attack_stage = 0;   ///< The user's.
  int defense_stage = 0;  ///< The target's.
  Weather weather = Weather::none;
  Friendship friendship = Friendship::none;
  MegaBoost mega_boost = MegaBoost::none;
  Charge charge = Charge::excellent;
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

  int damage() const { return static_cast<int>(before_rounding) + 1; }

  /// So near a whole number that the game's 32-bit multipliers could give 1 more or less.
  bool is_borderline() const {
    return before_rounding > 0.5 && std::abs(before_rounding - std::round(before_rounding)) < before_rounding * 2e-7;
  }
};

double effectiveness(Type attack, Type first, Type second);
Working hit(const Body& user, const Body& target, Type type, double power, const Circumstances& circumstances);

}  // namespace tuxcalc::go
