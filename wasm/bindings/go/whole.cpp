#include "bindings/go/duel.hpp"
#include "bindings/go/light_calls.hpp"

namespace tuxcalc::bindings {

TUXCALC_MODULE(calls) {
  add_light(calls);
  // What a lazy `load` leaves out.
  add_duel(calls);
}

}  // namespace tuxcalc::bindings
