#include "bindings/go/breakpoint_calls.hpp"
#include "bindings/go/duel.hpp"
#include "bindings/go/league_field.hpp"
#include "bindings/go/light_calls.hpp"
#include "bindings/go/raid_calls.hpp"
#include "bindings/go/training_calls.hpp"
#include "go/base_stats.hpp"

namespace tuxcalc::bindings {

TUXCALC_STRUCT(MainSeriesStats, hp, atk, def, spa, spd, spe)

TUXCALC_MODULE(calls) {
  // For the build, which predicts the species that the game's data lacks.
  calls.add("deriveBaseStats(stats, normalForm)", call<derive_base_stats>);
  add_light(calls);
  add_training(calls);
  // What a lazy `load` leaves out.
  add_breakpoints(calls);
  add_duel(calls);
  add_raids(calls);
  add_league_field(calls);
}

}  // namespace tuxcalc::bindings
