#pragma once

#include <optional>

#include "dungeon/vocabulary.hpp"
#include "support/result.hpp"

namespace tuxcalc::dungeon {

enum class Kind : std::uint8_t { step, run, wait, attack, link, push, alliance, wall, deflect, eat };
enum class HeldItem : std::uint8_t {
  none,
  stamina_band,
  heal_ribbon,
  munch_belt,
  diet_ribbon,
  tight_belt,
  big_belly_looplet
};

/// The user's own figures, for where no source has one or in place of ours.
struct OwnCosts {
  std::optional<double> action;
  std::optional<double> link;  ///< Beside the action's own.
  std::optional<double> push;
  std::optional<double> wall;
};

struct Leader {
  Game game = Game::rescue_team;
  Figures figures = Figures::bulbapedia;
  HeldItem item = HeldItem::none;
  bool has_energy_saver = false;
  bool has_gluttony = false;
  bool has_survivalist = false;
  int huge_meal_emeras = 0;
  OwnCosts costs;
};

/// The Belly that one such action takes. `size` is a link's moves or an Alliance's participants.
/// A refusal names `kind` if the game lacks it, or the figure in `costs` that the user must give.
Result<Belly> cost_of(const Leader& leader, Kind kind, int size);

int hp_lost_when_empty(Game game);
bool is_forbidden_when_empty(const Leader& leader, Kind kind);

Result<void> validate(const Leader& leader);

}  // namespace tuxcalc::dungeon
