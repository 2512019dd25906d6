#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "go/damage.hpp"
#include "go/move.hpp"

/// The community's closed-form estimates for raids. They are averages, not odds.
namespace tuxcalc::go {

enum class RaidTier : std::uint8_t {
  one_star,
  three_star,
  five_star,
  mega,
  legendary_mega,
  elite,
  super_mega,
  shadow_one_star,
  shadow_three_star,
  shadow_five_star
};

inline constexpr int max_raid_trainers = 20;
inline constexpr int raid_party_size = 6;

struct BossMove {
  Move move;
  int weight = 1;  ///< How likely it is, beside the others of its kind.
};

struct Boss {
  Triple base;
  Type first_type = Type::normal;
  Type second_type = Type::none;
  RaidTier tier = RaidTier::five_star;
  /// The moves that it may have. If either list is empty, it hits as a typical boss does.
  std::vector<BossMove> fast;
  std::vector<BossMove> charged;
};

struct BossStats {
  double attack = 0;  ///< Before a shadow's factors, as for any Pokémon.
  double defense = 0;
  int hp = 0;
  int cp = 0;
  int timer = 0;  ///< In seconds.
};

struct Raid {
  Boss boss;
  Weather weather = Weather::none;
  Friendship friendship = Friendship::none;
  MegaBoost mega_boost = MegaBoost::none;
  EnumSet<Type> mega_types;  ///< Moves of these get the same-type boost, whatever `mega_boost` is.
};

/// An attacker, with the moves that it may choose from.
struct Raider {
  Fighter fighter;
  std::vector<Move> fast;
  std::vector<Move> charged;
};

/// What an attacker does from entering the field to fainting.
struct Life {
  double dps = 0;
  double tdo = 0;
};

/// How a party fares against the timer.
struct RaidOutlook {
  double seconds = 0;           ///< Alone.
  double faints = 0;            ///< A whole number, which invented species can take past any int.
  std::optional<int> trainers;  ///< The fewest such parties that win in time; empty if a full lobby is too few.
  double group_seconds = 0;     ///< For that many, or for a full lobby.
};

struct RaidEstimate {
  int fast = 0;  ///< A place in the raider's list.
  int charged = 0;
  int fast_damage = 0;
  int charged_damage = 0;
  double cycle_dps = 0;
  double boss_dps = 0;
  Life life;
  double score = 0;     ///< DPS^0.75 × TDO^0.25.
  RaidOutlook outlook;  ///< For a party of six like it.
};

Result<BossStats> boss_stats(const Boss& boss);

/// The raider's `count` best pairs of moves, the best first.
Result<std::vector<RaidEstimate>> raid_estimates(const Raid& raid, const Raider& raider, int count);

/// The party fights in order, and goes back to the lobby each time that all of it has fainted.
Result<RaidOutlook> party_outlook(RaidTier tier, const std::vector<Life>& party);

}  // namespace tuxcalc::go
