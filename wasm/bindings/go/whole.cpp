#include "bindings/go/duel.hpp"
#include "bindings/go/league_field.hpp"
#include "bindings/go/light_calls.hpp"
#include "bindings/go/raid_calls.hpp"
#include "bindings/go/training_calls.hpp"

namespace tuxcalc::bindings {

TUXCALC_MODULE(calls) {
  add_light(calls);
  add_training(calls);
  // What a lazy `load` leaves out.
  add_duel(calls);
  add_raids(calls);
  add_league_field(calls);
}

}  // namespace tuxcalc::bindings
