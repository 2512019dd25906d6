#pragma once

#include <cmath>
#include <cstdint>

namespace tuxcalc::dungeon {

enum class Game : std::uint8_t { rescue_team, explorers, gates, super, dx };

/// Bulbapedia's page on stats, or what was read from the games' code and measured in play.
enum class Figures : std::uint8_t { bulbapedia, measured };

/// The two games whose code has been read.
constexpr bool is_early(Game game) { return game == Game::rescue_team || game == Game::explorers; }

/// Belly in 7,000ths, of which every game's costs are a whole number: thousandths, 200ths and sevenths.
using Belly = std::int64_t;
inline constexpr Belly one_belly = 7000;

inline Belly from_decimal(double belly) { return std::llround(belly * 1000) * (one_belly / 1000); }
constexpr double to_decimal(Belly belly) { return static_cast<double>(belly) / one_belly; }

/// The early games show it rounded up.
constexpr int shown(Belly belly) { return static_cast<int>((belly + one_belly - 1) / one_belly); }

}  // namespace tuxcalc::dungeon
