#include "pokemon/gen4/rules.hpp"

#include "pokemon/early/common.hpp"
#include "pokemon/hit/move_type.hpp"

namespace tuxcalc::pokemon::gen4 {
namespace {

using namespace early;
using enum MoveRule;

int flail_power(const Battler& user) {
  const int left = 64 * user.hp() / user.max_hp();
  constexpr std::array<std::array<int, 2>, 5> steps{{{1, 200}, {5, 150}, {12, 100}, {21, 80}, {42, 40}}};
  for (const auto [most, power] : steps) {
    if (left <= most) return power;
  }
  return 20;
}

int own_power(const Hit& hit) {
  switch (hit.move.rule) {
    case crush_grip: return 120 * hit.target.hp() / hit.target.max_hp() + 1;
    case flail: return flail_power(hit.user);
    // In a link battle it is Tri Attack.
    case nature_power: return 80;
    case weather_ball: return hit.move.power * (hit.user.under(Weather::none) ? 1 : 2);
    default: return hit.power;
  }
}

void settle(Hit& hit) {
  settle_kind(hit);
  if (hit.is(hidden_power)) return settle_hidden_power(hit);
  if (hit.user.has(Ability::normalize)) hit.type = hit.move.type == Type::none ? Type::none : Type::normal;
  if (hit.is(MoveRule::struggle)) hit.type = Type::none;
  // Game bug: Fire Fang passes Wonder Guard.
  if (hit.is(fire_fang) && hit.target.has(Ability::wonder_guard)) hit.target.is_ability_ignored = true;
  settle_outcome(hit);
  hit.power = own_power(hit);
}

double accuracy(const Hit& hit) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  return accuracy_in_percent(hit, target.has(Ability::unaware) ? 0 : felt_stage(user, Stat::accuracy),
                             user.has(Ability::unaware) ? 0 : felt_stage(target, Stat::evasion));
}

int stat(const Battler& self, Stat which) { return staged(self.raw(which), felt_stage(self, which)); }

}  // namespace

int felt_stage(const Battler& self, Stat stat) {
  return std::clamp(self.now.stages[stat] * (self.has(Ability::simple) ? 2 : 1), -max_stage, max_stage);
}

constexpr Generation rules{.settle = settle,
                           .work_out = work_out,
                           .accuracy = accuracy,
                           .critical_chance = critical_chance_by_stage,
                           .secondary_chance = listed_chance,
                           .stat = stat,
                           .own_blow = rolled_own_blow};

}  // namespace tuxcalc::pokemon::gen4
