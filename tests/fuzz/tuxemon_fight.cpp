#include "mutator.hpp"
#include "terms.hpp"
#include "tuxemon/game/fight/next_turn.hpp"
#include "tuxemon/game/samples.hpp"

using namespace tuxcalc::testing;
using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::game;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  Mutator fuzz{data, size};
  auto random = fuzz.random();
  // Short fights, unless the fuzzer says otherwise.
  Fight fight = samples::random_fight(random, 8);
  if (fight.aim != Aim::duel && random.one_in(3)) {
    fight.aim = Aim::capture;
    fight.b.resize(1);
    fight.bag.push_back({.count = 2, .ball = Throw{fight.b[0].fighter.monster}});
  }
  Fight under_way = fight;
  under_way.lead = 0;
  if (const auto firsts = first_positions(under_way)) under_way.position = firsts->front().position;

  // The setting would use up the fuzzer's bytes before the position's turn came.
  if (under_way.position) fuzz.mutate(*under_way.position);
  switch (fuzz.choose(5)) {
    case 0: fuzz.call(briefly<Fight, solve>, fight, random_terms(random)); break;
    case 1: fuzz.call(briefly<Fight, solve>, under_way, random_terms(random)); break;
    case 2: fuzz.call(first_positions, fight); break;
    case 3: fuzz.call(choices_of, under_way); break;
    default: {
      const auto codes = choices_of(under_way);
      fuzz.call(outcomes_of, under_way, codes && !codes->empty() ? random.pick(*codes) : 0);
    }
  }
  return 0;
}
