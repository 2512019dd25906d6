#include "digest.hpp"
#include "pokemon/repeated_use.hpp"
#include "pokemon/samples.hpp"

namespace tuxcalc::testing {

void digest_pokemon() {
  Random random{63};
  Digest digest{"pokemon and openmon attacks"};
  pokemon::RepeatedUse solver;
  for (int i = 0; i < 1000; ++i) digest.add(report_on(pokemon::samples::random_attack(random), solver, 3).odds);
}

}  // namespace tuxcalc::testing
