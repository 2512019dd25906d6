#include "tuxemon/game/victory.hpp"

#include <algorithm>

namespace tuxcalc::tuxemon::game {
namespace {

Result<Progress> start(const Trainee& winner, const std::vector<Trainee>& foes, const Reward& reward) {
  Checks checks;
  checks.part("monster", validate(winner)).part("reward", validate(reward));
  for (std::size_t i = 0; i < foes.size(); ++i) checks.part("opponents." + std::to_string(i), validate_foe(foes[i]));
  if (checks.failed()) return checks.failure();

  const Stats stats = permanent_stats(winner.monster);
  return Progress{.points = {.training = winner.monster.training},
                  .level = winner.monster.level,
                  .total_experience = total_experience(winner),
                  .bond = winner.bond,
                  .hp = winner.monster.hp.value_or(stats.hp),
                  .stats = stats};
}

/// Pinned stats were read at the first level, so they end with it.
Trainee as_it_stands(Trainee winner, const Progress& now) {
  if (now.level != winner.monster.level) winner.monster.pinned = {};
  winner.monster.level = now.level;
  winner.monster.training = now.points.training;
  winner.bond = now.bond;
  return winner;
}

void defeat(const Trainee& foe, const Trainee& winner, const Reward& reward, Progress& now) {
  const int earned = experience_earned(as_it_stands(winner, now), foe, reward);
  if (reward.took_part) {
    train(now.points, points_earned(now.stats, permanent_stats(foe.monster)));
    now.bond = changed_bond(now.bond, bond_per_foe);
  }
  // Only a level-up raises current HP: what training adds to the maximum stays empty.
  const int max_hp_before = permanent_stat(as_it_stands(winner, now).monster, Stat::hp);
  now.total_experience += earned;
  now.experience_gained += earned;
  while (now.level < max_level && now.total_experience >= experience_for_level(now.level + 1, winner.group)) {
    ++now.level;
  }
  now.stats = permanent_stats(as_it_stands(winner, now).monster);
  now.hp = std::max(1, now.hp + now.stats.hp - max_hp_before);
}

void fight(const std::vector<Trainee>& foes, const Trainee& winner, const Reward& reward, Progress& now) {
  for (const Trainee& foe : foes) defeat(foe, winner, reward, now);
  ++now.battles;
}

/// The battle from `before` to `now` changed only experience, so those up to the next level-up go the same way.
void repeat_within_level(const Progress& before, Progress& now, ExperienceGroup group) {
  const int each = now.total_experience - before.total_experience;
  const int repeats = (experience_for_level(now.level + 1, group) - 1 - now.total_experience) / each;
  now.battles += repeats;
  now.total_experience += repeats * each;
  now.experience_gained += repeats * each;
  Stats& lost = now.points.lost_to_caps;
  for (const Stat stat : all_stats) lost[stat] += repeats * (lost[stat] - before.points.lost_to_caps[stat]);
}

}  // namespace

Result<Progress> after_battle(const Trainee& winner, const std::vector<Trainee>& foes, const Reward& reward) {
  Result<Progress> now = start(winner, foes, reward);
  if (now) fight(foes, winner, reward, *now);
  return now;
}

Result<Progress> battles_until(const Trainee& winner, const std::vector<Trainee>& foes, const Reward& reward,
                               int level) {
  if (Checks checks; checks.range(level, 1, max_level, "level").failed()) return checks.failure();
  Result<Progress> now = start(winner, foes, reward);
  while (now && now->level < level) {
    const Progress before = *now;
    fight(foes, winner, reward, *now);
    const bool is_steady =
        now->level == before.level && now->bond == before.bond && now->points.training == before.points.training;
    if (!is_steady) continue;
    if (now->total_experience == before.total_experience) break;
    repeat_within_level(before, *now, winner.group);
  }
  return now;
}

}  // namespace tuxcalc::tuxemon::game
