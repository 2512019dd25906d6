#include "tuxemon/design/monster.hpp"

#include <algorithm>

namespace tuxcalc::tuxemon::design {
namespace {

int species_stat(const Species& species, Stat stat) {
  const Fraction body = (species.stars[stat] + species.sub_element[stat] + 1) * 20;
  return static_cast<int>((body * life_stage_factor(species.life_stage)).floor());
}

LifeStage life_stage_of(EvolutionStage stage, bool evolves_further) {
  if (stage == EvolutionStage::basic) return LifeStage::original;
  return stage == EvolutionStage::standalone || evolves_further ? LifeStage::middle : LifeStage::final;
}

Result<void> validate_experience(const Monster& monster) {
  const Caps caps = experience_caps(monster.species, monster.level);
  Checks checks;
  for (const Stat stat : all_stats) {
    const int points = monster.experience[stat];
    if (points < 0 || points > caps.per_stat[stat])
      checks.range(points, 0, caps.per_stat[stat], stat_field("experience", stat));
  }
  if (checks.failed() || checks.total(monster.experience.total(), caps.total, "experience").failed()) {
    auto failure = checks.failure();
    failure.error().level = monster.level;
    return failure;
  }
  return {};
}

Stats experience_held_at(const Monster& monster, int level) {
  const Caps caps = experience_caps(monster.species, level);
  const Stats held = Stats::from([&](Stat stat) { return std::min(monster.experience[stat], caps.per_stat[stat]); });
  if (held.total() <= caps.total) return held;
  return Stats::from([&](Stat stat) { return held[stat] * caps.total / held.total(); });
}

}  // namespace

Species species_from_game(Stats shape, EvolutionStage stage, bool evolves_further, Types types) {
  // The game's shapes run from 4 to 8. One from a mod may not, and takes the nearest star count.
  const Stats stars = Stats::from([&](Stat stat) { return std::clamp(shape[stat], 4, 8) - 3; });
  return {.stars = stars, .life_stage = life_stage_of(stage, evolves_further), .types = types};
}

Stats species_stats(const Species& species) {
  return Stats::from([&](Stat stat) { return species_stat(species, stat); });
}

Caps experience_caps(const Species& species, int level) {
  const Stats base = species_stats(species);
  return {.total = base.total() * level / 200,
          .per_stat = Stats::from([&](Stat stat) { return base[stat] * level / 100; })};
}

int final_stat(const Monster& monster, Stat stat, TasteScope scope) {
  if (monster.pinned[stat] > 0) return monster.pinned[stat];
  const int base = species_stat(monster.species, stat);
  const Fraction growth{(base + monster.experience[stat]) * monster.level, 20};
  const Fraction base_term{base, 3};
  const Fraction taste = taste_factor(monster.tastes, stat);
  const Fraction exact = scope == TasteScope::stat ? (growth + base_term) * taste : growth + base_term * taste;
  return static_cast<int>(exact.nearest());
}

Stats final_stats(const Monster& monster, TasteScope scope) {
  return Stats::from([&](Stat stat) { return final_stat(monster, stat, scope); });
}

Result<void> validate(const Species& species) {
  Checks checks;
  check_stats(checks, species.stars, 1, 5, "stars");
  check_stats(checks, species.sub_element, -1, 1, "subElement");
  return checks.result();
}

Result<void> validate(const Monster& monster, TasteScope scope) {
  Checks checks;
  checks.part("species", validate(monster.species)).range(monster.level, 1, max_level, "level");
  checks.that(monster.tastes.warm != Stat::hp, "warm", ProblemCode::unsound);
  checks.that(monster.tastes.cold != Stat::hp, "cold", ProblemCode::unsound);
  checks.that(monster.steps.hp == 0, "stages.hp", ProblemCode::unsound);
  check_stats(checks, monster.steps, -max_stage, max_stage, "stages");
  check_stats(checks, monster.pinned, 0, max_pinned_stat, "stats");
  if (checks.failed() || checks.part("", validate_experience(monster)).failed()) return checks.failure();
  if (monster.hp) checks.range(*monster.hp, 1, final_stats(monster, scope).hp, "hp");
  return checks.result();
}

Result<Profile> profile(const Monster& monster, TasteScope scope) {
  return validate(monster, scope).transform([&] {
    const Stats stats = final_stats(monster, scope);
    const auto taste = [&](Stat stat) { return taste_factor(monster.tastes, stat).to_double(); };
    const auto stepped = [&](Stat stat) { return (stats[stat] * step_factor(monster.steps[stat])).to_double(); };
    return Profile{.species_stats = species_stats(monster.species),
                   .life_stage_factor = life_stage_factor(monster.species.life_stage).to_double(),
                   .taste_factors = PerStat<double>::from(taste),
                   .caps = experience_caps(monster.species, monster.level),
                   .stats = stats,
                   .stepped_stats = PerStat<double>::from(stepped)};
  });
}

Result<Stats> experience_at(const Monster& monster, int level, TasteScope scope) {
  const auto checked = Checks{}.part("", validate(monster, scope)).range(level, 1, max_level, "level").result();
  return checked.transform([&] { return experience_held_at(monster, level); });
}

Result<std::vector<Stats>> growth(const Monster& monster, TasteScope scope) {
  return validate(monster, scope).transform([&] {
    std::vector<Stats> by_level;
    for (int level = 1; level <= max_level; ++level) {
      const Monster grown{monster.species, level, experience_held_at(monster, level), monster.tastes};
      by_level.push_back(final_stats(grown, scope));
    }
    return by_level;
  });
}

}  // namespace tuxcalc::tuxemon::design
