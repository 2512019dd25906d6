#pragma once

#include <optional>
#include <vector>
#include "pokemon/ability.hpp"
#include "pokemon/item.hpp"
#include "pokemon/move.hpp"
#include "support/result.hpp"

namespace tuxcalc::pokemon {

struct Species {
  Stats base;
  Types types{};
  int weight = 500;  ///< In tenths of a kilogram.
  Form form = Form::other;
  Ability first_ability = Ability::none;
  Gender usual_gender = Gender::male;
  bool can_evolve = false;
  bool suits_item = false;  ///< The item that it holds is one of those that work only for some species.
  bool keeps_item = false;  ///< The item that it holds cannot be knocked off it.
};

/// One Z-Move, or three turns of Dynamax, from the first turn on.
struct PowerUp {
  bool is_dynamax = false;
  Type crystal = Type::none;  ///< Only moves of this type become a Z-Move. `none` allows any that deals damage.
  std::vector<Move> moves;    ///< What its moves can become. A power of 0 is that of the move that each comes from.
};

struct Monster {
  Species species;
  std::optional<Species> other_form;  ///< That its ability, a move or Terastallizing can turn it into.
  int level = 100;
  Stats ivs{{31, 31, 31, 31, 31, 31}};
  Stats evs;
  Stat raised = Stat::hp;  ///< By its nature; the same as `lowered` for a neutral one.
  Stat lowered = Stat::hp;
  Stats pinned;  ///< In place of the computed stat, where it is not 0.
  std::optional<int> hp;
  Stages stages;
  std::optional<int> happiness;  ///< If absent, the best for the move.
  std::optional<Ability> ability;
  std::optional<Gender> gender;
  std::optional<HeldItem> item;
  Status status = Status::none;
  Type tera = Type::none;       ///< As the battle starts. Rules ask `Battler::tera`.
  Type tera_type = Type::none;  ///< What it may Terastallize to in a duel, if it has not.

  // What the battle so far has decided.
  std::optional<bool> ability_on;
  std::optional<Stat> boosted_stat;  ///< By Protosynthesis or Quark Drive. HP stands for its best, if it is set off.
  int allies_fainted = 0;
  int times_hit = 0;
  int uses_in_a_row = 0;
  int poisoned_turns = 0;
  bool stellar_boost = false;

  bool has_stat_points = false;  ///< As in Champions: `evs` holds them, and IVs count as 31.
  bool has_dvs = false;          ///< As in generations 1 and 2, whose DVs are half of `ivs`.
  std::optional<PowerUp> power_up;
};

inline constexpr int max_ev = 252;
inline constexpr int max_total_evs = 510;
inline constexpr int max_stat = 9999;

/// The caps on `evs`, and how many of them it takes to change a stat.
struct Training {
  int per_stat;
  int total;
  int step;
};

inline constexpr Training by_evs{max_ev, max_total_evs, 4};
inline constexpr Training by_stat_points{32, 66, 1};
inline constexpr Training by_stat_experience{max_ev, 6 * max_ev, 4};

constexpr Training training_of(const Monster& monster) {
  if (monster.has_dvs) return by_stat_experience;
  return monster.has_stat_points ? by_stat_points : by_evs;
}

Stats stats_of(const Monster& monster);

/// The nature's factor, in tenths.
constexpr int nature_tenths(const Monster& monster, Stat stat) {
  return 10 + int{monster.raised == stat} - int{monster.lowered == stat};
}

/// Stages run from 2/8 to 8/2. The game multiplies in 16 bits.
constexpr int staged(int stat, int stage) {
  return static_cast<std::uint16_t>(stat * (2 + std::max(0, stage))) / (2 + std::max(0, -stage));
}

Result<void> validate(const Species& species);
Result<void> validate(const Monster& monster);

}  // namespace tuxcalc::pokemon
