#include "bindings/tuxemon/design_light_calls.hpp"

namespace tuxcalc::bindings {

TUXCALC_MODULE(calls) {
  add_light(calls);
  calls.add("designExperienceAt(monster, level, scope)", call<experience_at>);
  calls.add("designDuel(rules, a, b, multipliers)", call<duel>);
}

}  // namespace tuxcalc::bindings
