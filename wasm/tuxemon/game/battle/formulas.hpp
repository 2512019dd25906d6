#pragma once

#include <span>

#include "tuxemon/game/battle/matchup.hpp"

/// The arithmetic of a battle, free of its state.
namespace tuxcalc::tuxemon::game {

/// A stage scales the permanent stat, and a flat amount is then added: they do not multiply.
int battle_stat(int permanent, int stage, int flat);

/// What a change that is no step adds to a stat. It is worked out from the permanent stat.
int flat_amount(int permanent, const StatChange& change);

/// The product over every pair of types, held between a quarter and four.
double type_multiplier(const TypeChart& chart, Types attack, Types defence);

struct Strike {
  int level = 0;
  std::optional<Stat> attack_stat;
  int attack = 1;
  std::optional<Stat> defence_stat;
  int defence = 1;
  double power = 0;
  double type = 1;
  double items = 1;
};

int damage_of(const Strike& strike);
int spread_damage(int damage);

int healing_of(int recipient_level, double healing_power, double factor = 1);

/// How strong photogenesis is at `hour`, given its start, peak and end.
double daylight_factor(std::span<const int> hours, int hour, int shape_hp);

/// The higher score acts first. A technique's tier scales speed; it is no priority bracket.
int speed_score(int speed, int dodge, int tier);

struct Health {
  int hp;
  int max_hp;
};

int shared_life(EffectKind method, Health first, Health second);

/// The smallest of those for the host's types, or 1.
double status_multiplier(const Status& status, Types types);

/// The HP that a status moves when it acts, before any limit.
int status_amount(const Status& status, int max_hp, Types types);

}  // namespace tuxcalc::tuxemon::game
