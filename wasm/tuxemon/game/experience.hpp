#pragma once

#include "tuxemon/game/bond.hpp"
#include "tuxemon/game/monster.hpp"

namespace tuxcalc::tuxemon::game {

inline constexpr int max_party = 6;
inline constexpr int max_total_experience = 100'000'000;
/// These three keep one reward within what `truncate` holds.
inline constexpr int max_foe_experience_per_level = 20'000;
inline constexpr int max_experience_modifier = 100;
inline constexpr int max_own_modifier = 10;

enum class ExperienceGroup : std::uint8_t { standard, fast, slow };
enum class Acquisition : std::uint8_t { captured, created, unknown, traded, rescued, bred, gifted, purchased };
enum class RewardMethod : std::uint8_t {
  standard,
  transmitter,
  feeder,
  equal,
  damage_proportional,
  overkill,
  bond,
  stage,
  survivor
};

/// A monster, with what rewards read and change.
struct Trainee {
  Monster monster;
  std::optional<int> total_experience;  ///< By default, just what its level needs.
  ExperienceGroup group = ExperienceGroup::standard;
  Acquisition acquisition = Acquisition::captured;
  EvolutionStage stage = EvolutionStage::basic;
  int bond = starting_bond;
};

/// How the experience for each foe is sized and shared.
struct Reward {
  RewardMethod method = RewardMethod::standard;
  double experience_modifier = 1;  ///< The encounter's or trainer's.
  double own_modifier = 1;
  int participants = 1;
  int benched = 0;  ///< Living party members that did not take part.
  bool took_part = true;
  bool last_hit = true;
  int own_part = 1;  ///< The winner's hits or damage, out of `all_parts`.
  int all_parts = 1;
};

Result<void> validate(const Trainee& trainee);
Result<void> validate_foe(const Trainee& foe);
Result<void> validate(const Reward& reward);

int experience_for_level(int level, ExperienceGroup group);
int total_experience(const Trainee& trainee);

/// What one foe's fainting adds to the winner's total. Expects valid input.
int experience_earned(const Trainee& winner, const Trainee& foe, const Reward& reward);

}  // namespace tuxcalc::tuxemon::game
