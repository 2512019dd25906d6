#include "pokemon/gen3/rules.hpp"

#include "pokemon/early/common.hpp"
#include "pokemon/hit/move_type.hpp"

namespace tuxcalc::pokemon::gen3 {
namespace {

using namespace early;
using enum MoveRule;

void settle(Hit& hit) {
  settle_kind(hit);
  if (hit.is(hidden_power)) return settle_hidden_power(hit);
  hit.category = category_by_type(hit);
  // A move that hits an ally too keeps its full damage.
  hit.is_spread = hit.is_spread && !hit.move.hits_ally;
  if (hit.is(thunder_wave) && hit.target.has(Ability::volt_absorb)) hit.target.is_ability_ignored = true;
  settle_outcome(hit);
  // These two double the damage, and not the power.
  if (hit.is(pursuit, weather_ball)) hit.power = hit.move.power;
  // In a link battle it is Swift.
  if (hit.is(nature_power)) hit.power = 60;
}

double accuracy(const Hit& hit) {
  return accuracy_in_percent(hit, hit.user.now.stages[Stat::accuracy], hit.target.now.stages[Stat::evasion]);
}

int stat(const Battler& self, Stat which) { return staged(self.raw(which), self.now.stages[which]); }

}  // namespace

constexpr Generation rules{.settle = settle,
                           .work_out = work_out,
                           .accuracy = accuracy,
                           .critical_chance = critical_chance_by_stage,
                           .secondary_chance = listed_chance,
                           .stat = stat,
                           .own_blow = rolled_own_blow};

}  // namespace tuxcalc::pokemon::gen3
