#include "bindings/go/light_calls.hpp"

namespace tuxcalc::bindings {

TUXCALC_MODULE(calls) { add_light(calls); }

}  // namespace tuxcalc::bindings
