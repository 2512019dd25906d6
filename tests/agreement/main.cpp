#include "digest.hpp"

int main() {
  tuxcalc::testing::digest_tuxemon();
  tuxcalc::testing::digest_tuxemon_design();
  tuxcalc::testing::digest_pokemon();
  tuxcalc::testing::digest_go();
  tuxcalc::testing::digest_dungeon();
}
