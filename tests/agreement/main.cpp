#include "digest.hpp"

int main() {
  tuxcalc::testing::digest_tuxemon_battle();
  tuxcalc::testing::digest_tuxemon_capture();
  tuxcalc::testing::digest_tuxemon_design();
  tuxcalc::testing::digest_pokemon();
  tuxcalc::testing::digest_go();
}
