#include "bindings/go/light_calls.hpp"
#include "bindings/go/training_calls.hpp"

namespace tuxcalc::bindings {

TUXCALC_MODULE(calls) {
  add_light(calls);
  add_training(calls);
}

}  // namespace tuxcalc::bindings
