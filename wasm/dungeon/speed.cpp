#include "dungeon/speed.hpp"

#include <algorithm>

namespace tuxcalc::dungeon {
namespace {

constexpr int max_stage = 4;
constexpr int max_timers = 5;

int turns_for(Figures figures, int stage, const std::vector<RouteLeg>& route) {
  const int per_turn = std::max(1, stage);
  int slots = 0;  // Used so far, with those that an attack threw away.
  for (const auto [count, is_walking] : route) {
    const bool ends_turns = !is_walking && figures == Figures::measured && count > 0;
    slots = ends_turns ? (slots / per_turn + count) * per_turn : slots + count;
  }
  return (slots + per_turn - 1) / per_turn * (stage == 0 ? 2 : 1);
}

}  // namespace

Result<Pace> pace_of(Figures figures, const Haste& haste, const std::vector<RouteLeg>& route) {
  Checks checks;
  checks.range(haste.base_stage, 0, max_stage, "baseStage").range(haste.other_boosts, 0, max_stage, "otherBoosts");
  checks.range(haste.boosts, 0, max_timers, "boosts").range(haste.drops, 0, max_timers, "drops");
  checks.length(route.size(), 500, "route");
  for (const RouteLeg& leg : route) checks.range(leg.count, 0, 1'000'000, "route");
  if (checks.failed()) return checks.failure();

  const int stage = std::clamp(
      haste.base_stage + haste.boosts + haste.other_boosts - haste.drops - int{haste.is_paralysed}, 0, max_stage);
  return Pace{stage, stage == 0 ? 0.5 : stage, turns_for(figures, stage, route)};
}

Result<double> speed_edge(int attacker, int defender) {
  return Checks{}.range(attacker, 1, 255, "attacker").range(defender, 1, 255, "defender").result().transform([&] {
    return static_cast<double>(int{attacker > defender} - int{attacker < defender});
  });
}

}  // namespace tuxcalc::dungeon
