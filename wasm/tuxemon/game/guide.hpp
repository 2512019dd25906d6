#pragma once

#include <vector>

#include "tuxemon/game/experience.hpp"

/// What the game rolls when it makes a foe, and what beating one is worth.
namespace tuxcalc::tuxemon::game {

inline constexpr int max_weight = 1'000'000;
inline constexpr int max_prize_per_level = 100'000;

/// A taste, and its weight in the draw among those of its kind.
struct TasteDraw {
  TasteFactors factors = no_taste;
  double weight = 1;
};

/// One stat of a new monster, over every IV and pair of tastes.
struct StatSpread {
  int min = 0;
  int max = 0;
  double max_chance = 0;
  double no_taste_chance = 0;
};

/// The monster's own IVs and tastes are set aside. Each list needs a taste with some weight.
Result<StatSpread> stat_spread(const Monster& monster, Stat stat, const std::vector<TasteDraw>& cold,
                               const std::vector<TasteDraw>& warm);

struct WildRow {
  double rate = 1;  ///< Only a weight: it does not change how often fights come.
  int min_level = 1;
  int max_level = 1;
  double experience_modifier = 1;
};

/// The rows that hold at one time of day.
struct WildTable {
  double percent = 1;  ///< The chance that a roll starts a fight.
  std::vector<WildRow> rows;
};

struct WildOdds {
  double share = 0;  ///< Of the table's fights.
  double chance = 0;
  double chance_at_level = 0;
  double rolls_to_meet = 0;  ///< The mean; 0 if it is never met.
  double experience = 0;     ///< The mean over its levels.
};

struct TableOdds {
  std::vector<WildOdds> rows;
  double chance = 0;
  double experience_per_fight = 0;
  double experience_per_roll = 0;
};

/// The experience is for a `winner` that fights alone, and is 0 without one.
Result<TableOdds> table_odds(const WildTable& table, const std::optional<Trainee>& winner);

/// The money for beating a trainer's monsters of these levels.
Result<int> prize(const std::vector<int>& levels, double per_level);

}  // namespace tuxcalc::tuxemon::game
