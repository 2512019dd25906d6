#pragma once

#include <vector>

#include "tuxemon/design/monster.hpp"

namespace tuxcalc::tuxemon::design {

inline constexpr int max_item_experience = 999;

struct BattleGain {
  Stats experience;
  Stats gained;
  Stats lost_to_caps;
};

/// One point in each stat where an opponent's was strictly higher, up to both caps.
Result<BattleGain> after_battle(const Monster& monster, const std::vector<Monster>& opponents, TasteScope scope);

struct ItemGain {
  Stats experience;
  int gained = 0;
  Stats lost;  ///< One sample, from the seed.
  PerStat<double> expected_loss;
};

/// An item works even at the total cap: random other stats give up points to make room.
Result<ItemGain> after_item(const Monster& monster, Stat stat, int amount, std::uint32_t seed, TasteScope scope);

/// The least level whose caps hold `wanted`, if any does.
Result<std::optional<int>> level_that_fits(const Species& species, Stats wanted);

}  // namespace tuxcalc::tuxemon::design
