#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "support/result.hpp"

/// The words that both Tuxemon rule sets use.
namespace tuxcalc::tuxemon {

inline constexpr int max_level = 100;
inline constexpr int max_stage = 6;
inline constexpr int max_pinned_stat = 9999;
inline constexpr int max_moves = 4;
inline constexpr int max_party = 6;

enum class Stat : std::uint8_t { hp, melee, armour, ranged, dodge, speed };

inline constexpr std::array all_stats{Stat::hp, Stat::melee, Stat::armour, Stat::ranged, Stat::dodge, Stat::speed};
inline constexpr std::array<std::string_view, 6> stat_names{"hp", "melee", "armour", "ranged", "dodge", "speed"};

/// The input path of one stat in a group, such as "experience.melee".
inline std::string stat_field(std::string_view group, Stat stat) {
  return std::string{group}.append(".").append(stat_names[std::to_underlying(stat)]);
}

template <typename T>
struct PerStat {
  T hp{};
  T melee{};
  T armour{};
  T ranged{};
  T dodge{};
  T speed{};

  static constexpr PerStat from(auto value_of) {
    PerStat values;
    for (const Stat stat : all_stats) values[stat] = value_of(stat);
    return values;
  }

  constexpr T& operator[](Stat stat) { return this->*member(stat); }
  constexpr const T& operator[](Stat stat) const { return this->*member(stat); }
  constexpr T total() const { return hp + melee + armour + ranged + dodge + speed; }
  friend constexpr bool operator==(const PerStat&, const PerStat&) = default;

 private:
  static constexpr T PerStat::* member(Stat stat) { return members[std::to_underlying(stat)]; }
  static constexpr std::array members{&PerStat::hp,     &PerStat::melee, &PerStat::armour,
                                      &PerStat::ranged, &PerStat::dodge, &PerStat::speed};
};

using Stats = PerStat<int>;

/// Checks each stat of a group, and names a failure by its path, such as "experience.melee".
template <typename T>
void check_stats(Checks& checks, const PerStat<T>& values, int least, int most, std::string_view group) {
  for (const Stat stat : all_stats) {
    const bool is_within = values[stat] >= least && values[stat] <= most;
    if (!is_within) checks.range(values[stat], least, most, stat_field(group, stat));
  }
}

/// Under both rule sets, a battle earns one point in each stat where the opponent's is strictly higher.
constexpr Stats points_earned(Stats own, Stats opponent) {
  return Stats::from([&](Stat stat) { return int{opponent[stat] > own[stat]}; });
}

/// The stat that each taste names: a warm taste raises it and a cold one lowers it.
struct Tastes {
  std::optional<Stat> warm;
  std::optional<Stat> cold;
};

enum class Range : std::uint8_t { melee, touch, ranged, reach, reliable, special };

struct Contest {
  Stat attack;
  Stat defence;
};

/// The stats that a range sets against each other. `reliable` and `special` use none.
constexpr std::optional<Contest> contest_of(Range range) {
  switch (range) {
    case Range::melee: return Contest{Stat::melee, Stat::armour};
    case Range::touch: return Contest{Stat::melee, Stat::dodge};
    case Range::ranged: return Contest{Stat::ranged, Stat::dodge};
    case Range::reach: return Contest{Stat::ranged, Stat::armour};
    default: return std::nullopt;
  }
}

enum class EvolutionStage : std::uint8_t { basic, stage1, stage2, standalone };

}  // namespace tuxcalc::tuxemon
