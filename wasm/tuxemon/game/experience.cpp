#include "tuxemon/game/experience.hpp"

namespace tuxcalc::tuxemon::game {
namespace {

/// Each in its enum's order.
constexpr std::array group_factors{1.0, 0.8, 1.25};
constexpr std::array acquisition_factors{1.0, 1.0, 1.0, 1.5, 1.3, 1.2, 1.2, 0.9};
constexpr std::array stage_factors{1.0, 1.5, 2.0, 2.0};

int share_of(const Trainee& winner, const Trainee& foe, const Reward& reward) {
  const int per_level = total_experience(foe) / foe.monster.level;
  const int base = truncate(per_level * reward.experience_modifier);
  const double unrounded = base * acquisition_factors[std::to_underlying(winner.acquisition)];
  const int whole = round_half_even(unrounded);
  if (!reward.took_part) return reward.method == RewardMethod::transmitter ? whole / 2 / reward.benched : 0;

  const int sharers = reward.participants;
  switch (reward.method) {
    case RewardMethod::transmitter: return whole / 2 / sharers;
    case RewardMethod::feeder: return whole / 2;
    case RewardMethod::equal:
    case RewardMethod::damage_proportional:
      return truncate(whole * (static_cast<double>(reward.own_part) / reward.all_parts));
    case RewardMethod::overkill: return (whole / sharers) + (reward.last_hit ? truncate(whole * 0.25) : 0);
    case RewardMethod::bond: return round_half_even(unrounded * (1 + (winner.bond / 100.0))) / sharers;
    case RewardMethod::stage:
      return round_half_even(unrounded * stage_factors[std::to_underlying(foe.stage)]) / sharers;
    case RewardMethod::survivor: return whole / (sharers + reward.benched);
    default: return whole / sharers;
  }
}

}  // namespace

Result<void> validate(const Trainee& trainee) {
  return Checks{}
      .part("", validate(trainee.monster))
      .range(trainee.total_experience.value_or(0), 0, max_total_experience, "totalExperience")
      .range(trainee.bond, 0, max_bond, "bond")
      .result();
}

Result<void> validate_foe(const Trainee& foe) {
  if (auto checked = validate(foe); !checked) return checked;
  const int most = max_foe_experience_per_level * foe.monster.level;
  return Checks{}.range(total_experience(foe), 0, most, "totalExperience").result();
}

Result<void> validate(const Reward& reward) {
  Checks checks;
  checks.range(reward.experience_modifier, 0, max_experience_modifier, "experienceModifier")
      .range(reward.own_modifier, 0, max_own_modifier, "ownModifier")
      .range(reward.participants, 1, reward.took_part ? max_party : max_party - 1, "participants");
  if (checks.failed()) return checks.failure();
  return checks.range(reward.benched, reward.took_part ? 0 : 1, max_party - reward.participants, "benched")
      .range(reward.all_parts, 1, max_total_experience, "allParts")
      .range(reward.own_part, 0, reward.all_parts, "ownPart")
      .result();
}

int experience_for_level(int level, ExperienceGroup group) {
  const double cube = static_cast<double>(level) * level * level;
  return truncate(group_factors[std::to_underlying(group)] * cube);
}

int total_experience(const Trainee& trainee) {
  return trainee.total_experience.value_or(experience_for_level(trainee.monster.level, trainee.group));
}

int experience_earned(const Trainee& winner, const Trainee& foe, const Reward& reward) {
  if (winner.monster.level == max_level) return 0;
  return truncate(share_of(winner, foe, reward) * reward.own_modifier);
}

}  // namespace tuxcalc::tuxemon::game
