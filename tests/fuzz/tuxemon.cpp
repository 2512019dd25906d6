#include "mutator.hpp"
#include "tuxemon/game/attack.hpp"
#include "tuxemon/game/capture.hpp"
#include "tuxemon/game/guide.hpp"
#include "tuxemon/game/iv_finder.hpp"
#include "tuxemon/game/samples.hpp"
#include "tuxemon/game/thresholds.hpp"
#include "tuxemon/game/training.hpp"
#include "tuxemon/game/victory.hpp"

using namespace tuxcalc::tuxemon;
using namespace tuxcalc::tuxemon::game;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tuxcalc::testing::Mutator fuzz{data, size};
  auto random = fuzz.random();
  Matchup matchup = samples::random_matchup(random);
  const Monster monster = samples::trained_hunter();
  const Trainee trainee{monster};
  // Short fights, unless the fuzzer says otherwise.
  matchup.a.monster.hp = matchup.b.monster.hp = 8;
  switch (fuzz.choose(19)) {
    case 0: fuzz.call(attack, matchup, {}); break;
    case 1: fuzz.call(attack_summary, matchup, {}); break;
    case 2: fuzz.call(stance, matchup); break;
    case 3: fuzz.call(turn_order, matchup); break;
    case 4: fuzz.call(threshold, matchup, {}, 2); break;
    case 5: fuzz.call(after_battle, trainee, {trainee}, {}); break;
    case 6: fuzz.call(effectiveness, samples::chart(), typeless, typeless); break;
    case 7: fuzz.call(capture, {monster}); break;
    case 8: fuzz.call(capture_by_hp, {monster}); break;
    case 9: fuzz.call(fitting_ivs, {monster}); break;
    case 10: fuzz.call(doubts, {monster, monster}); break;
    case 11: fuzz.call(profile, monster); break;
    case 12: fuzz.call(growth, monster); break;
    case 13: fuzz.call(training_on_load, {}); break;
    case 14: fuzz.call(after_item, monster, {}, 50); break;
    case 15: fuzz.call(stat_spread, monster, {}, {{}, {}}, {{}}); break;
    case 16: fuzz.call(table_odds, {.rows = {{}, {.min_level = 3, .max_level = 6}}}, trainee); break;
    case 17: fuzz.call(prize, {5, 20}, 10); break;
    default: fuzz.call(battles_until, trainee, {trainee}, {}, 30); break;
  }
  return 0;
}
