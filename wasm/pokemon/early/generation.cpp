#include "pokemon/early/generation.hpp"

#include "pokemon/gen1/rules.hpp"
#include "pokemon/gen2/rules.hpp"
#include "pokemon/gen3/rules.hpp"
#include "pokemon/gen4/rules.hpp"

namespace tuxcalc::pokemon::early {

const Generation& rules_of(int generation) {
  static constexpr std::array all{&gen1::rules, &gen2::rules, &gen3::rules, &gen4::rules};
  return *all[generation - 1];
}

}  // namespace tuxcalc::pokemon::early
