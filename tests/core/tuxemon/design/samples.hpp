#pragma once

#include <algorithm>

#include "support/random.hpp"
#include "tuxemon/design/attack.hpp"

namespace tuxcalc::tuxemon::design {

/// H and E of the worked examples in docs/rules/tuxemon-design.md.
inline constexpr Species hunter{.stars = {2, 5, 1, 1, 5, 4}, .life_stage = LifeStage::original};
inline constexpr Species even{.stars = {3, 3, 3, 3, 3, 3}, .types = {1, no_element}};

inline Monster trained_hunter() {
  return {.species = hunter, .level = 20, .experience = {.melee = 10}, .tastes = {Stat::speed, Stat::armour}};
}

/// Type 0 is strong against type 1, which resists itself.
inline Rules rules_with_divisor(double divisor) { return {.chart = {2, {1, 2, 1, 0.5}}, .damage_divisor = divisor}; }

inline Monster random_monster(testing::Random& random) {
  const auto stats_between = [&](int least, int most) {
    return Stats::from([&](Stat) { return random.between(least, most); });
  };
  const auto taste = [&] { return random.one_in(4) ? std::nullopt : std::optional{all_stats[random.between(1, 5)]}; };
  Monster monster{.species = {stats_between(1, 5), stats_between(-1, 1), static_cast<LifeStage>(random.between(0, 2)),
                              Types{static_cast<Element>(random.between(-1, 1)), no_element}},
                  .level = random.between(1, max_level),
                  .tastes = {taste(), taste()},
                  .steps = stats_between(-max_stage, max_stage)};
  monster.steps.hp = 0;
  const Caps caps = experience_caps(monster.species, monster.level);
  for (const Stat stat : all_stats) {
    monster.experience[stat] =
        std::min(random.between(0, caps.per_stat[stat]), caps.total - monster.experience.total());
  }
  return monster;
}

inline Rules random_rules(testing::Random& random) {
  Rules rules = rules_with_divisor(random.pick(std::array{1.0, 7.25, 20.0, 100.0}));
  rules.taste_scope = random.one_in(2) ? TasteScope::stat : TasteScope::base_term;
  return rules;
}

inline Attack random_attack(testing::Random& random) {
  return {.attacker = random_monster(random),
          .defender = random_monster(random),
          .technique = {.range = static_cast<Range>(random.between(0, 5)),
                        .power = random.between(0, 500) / 1000.0,
                        .types = {static_cast<Element>(random.between(-1, 1)), no_element}}};
}

}  // namespace tuxcalc::tuxemon::design
