#include "dungeon/speed.hpp"
#include "dungeon/trip.hpp"
#include "mutator.hpp"

using namespace tuxcalc::dungeon;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tuxcalc::testing::Mutator fuzz{data, size};
  switch (fuzz.choose(4)) {
    case 0: fuzz.call(travel, {.hp = 40}, {{Kind::step, 900}, {Kind::eat}, {Kind::link, 30, 3}}); break;
    case 1: fuzz.call(provisions_for, {}, 3000, {}); break;
    case 2: fuzz.call(pace_of, {}, {}, {{20}, {2, false}}); break;
    default: fuzz.call(speed_edge, 10, 20); break;
  }
  return 0;
}
