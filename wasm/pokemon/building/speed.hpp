#pragma once

#include "pokemon/attack.hpp"
#include "pokemon/building/ladders.hpp"

namespace tuxcalc::pokemon {

/// A monster against one foe, with moves of the same priority.
struct SpeedRow {
  int own_speed = 0;  ///< A foe can change it, as Cloud Nine does.
  int speed = 0;
  double first = 0;  ///< A half in a tie.
  /// The fewest points in Speed with which it moves first, or under Trick Room the most.
  std::optional<int> points;
  /// The same with a nature that raises Speed, or under Trick Room lowers it.
  std::optional<int> points_with_nature;
};

struct SpeedTiers {
  int speed = 0;  ///< Against a foe that changes nothing.
  std::vector<SpeedRow> rows;
};

Result<SpeedTiers> speed_tiers(Rules rules, const Monster& monster, const std::vector<Monster>& foes,
                               const Field& field);

/// The chance that the attacker's move comes before the defender's reply.
Result<double> chance_to_move_first(const Attack& attack, const Move& reply);

}  // namespace tuxcalc::pokemon
