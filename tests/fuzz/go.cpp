#include "go/base_stats.hpp"
#include "go/breakpoints.hpp"
#include "go/damage.hpp"
#include "go/duel/duel.hpp"
#include "go/iv_search.hpp"
#include "go/league.hpp"
#include "go/league_field.hpp"
#include "go/power_up.hpp"
#include "go/raid.hpp"
#include "go/standings.hpp"
#include "mutator.hpp"

using namespace tuxcalc::go;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tuxcalc::testing::Mutator fuzz{data, size};
  constexpr Triple base{200, 150, 180};
  const Fighter fighter{{base, {}, 20}};
  switch (fuzz.choose(12)) {
    case 0: fuzz.call(derive_base_stats, {80, 80, 80, 80, 80, 80}, {}); break;
    case 1: fuzz.call(fitting_spreads, {.base = base, .cp = 1000, .level = 20}, 10); break;
    case 2: fuzz.call(tuxcalc::go::rank, base, {15, 15, 15}, {.iv_floor = 10}, 3); break;
    case 3: fuzz.call(cost_of, {1, 40}); break;
    case 4:
      fuzz.call(raid_estimates, {.boss = {.base = base, .fast = {{}}, .charged = {{}}}},
                {fighter, {{.power = 9, .energy = 9}}, {{.power = 90, .energy = 50}}}, 3);
      break;
    case 5: fuzz.call(party_outlook, RaidTier::mega, {{30, 800}, {20, 500}}); break;
    case 6:
      fuzz.call(breakpoints, {.individual = fighter.individual,
                              .own = {{100, 100}, Type::fire, 8},
                              .foes = {{{120, 90}, Type::ice, 5}},
                              .league = {.iv_floor = 13}});
      break;
    case 7: fuzz.call(standings, {.level = 20, .entries = {{base, {.iv_floor = 13}}}}); break;
    case 8: {
      const Duelist duelist{.individual = fighter.individual,
                            .fast = {.power = 8, .energy = 9, .turns = 2},
                            .charged = {{{.power = 50, .energy = 35, .buff_chance = 0.3, .self = {1, -1}}}},
                            .hp = 30,
                            .energy = 30};
      Duel asked{{duelist, duelist}};
      fuzz.mutate(asked);
      // The least effort, so that each input is quick; one that is out of range is still refused.
      if (asked.effort > 1e-4 && asked.effort <= 1) asked.effort = 1e-4;
      std::ignore = duel(asked);
      break;
    }
    case 9: {
      const Contender contender{
          .base = base, .fast = {.power = 8, .energy = 9}, .charged = {{.power = 50, .energy = 35}}};
      fuzz.call(strongest_in, {}, {contender, contender});
      break;
    }
    case 10: fuzz.call(boss_stats, {.base = base, .fast = {{}}, .charged = {{}}}); break;
    default: fuzz.call(attack, {.attacker = fighter, .defender = fighter, .power = 80}); break;
  }
  return 0;
}
