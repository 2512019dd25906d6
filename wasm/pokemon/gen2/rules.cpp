#include "pokemon/gen2/rules.hpp"

#include "pokemon/early/common.hpp"

namespace tuxcalc::pokemon::gen2 {
namespace {

using namespace early;
using enum MoveRule;

int dv_of(const Hit& hit, Stat stat) { return hit.user.monster.ivs[stat] / 2; }

int hidden_strength(const Hit& hit) {
  int top_bits = 0;
  for (const Stat stat : {Stat::atk, Stat::def, Stat::spe, Stat::spa}) top_bits = 2 * top_bits + dv_of(hit, stat) / 8;
  return (5 * top_bits + dv_of(hit, Stat::spa) % 4) / 2 + 31;
}

void settle(Hit& hit) {
  if (hit.is(MoveRule::struggle)) hit.type = Type::none;
  if (hit.is(hidden_power)) hit.type = hidden_type(4 * (dv_of(hit, Stat::atk) % 4) + dv_of(hit, Stat::def) % 4);
  hit.category = category_by_type(hit);
  settle_outcome(hit);
  if (hit.is(hidden_power)) hit.power = hidden_strength(hit);
  if (hit.is(pursuit)) hit.power = hit.move.power;
  if (hit.is(present) && hit.power == 0) hit.power = 40;
}

double accuracy(const Hit& hit) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  if (hit.move.accuracy == 0 || (hit.is(thunder) && user.is_in_rain())) return 1;
  int threshold = (hit.is(thunder) && user.is_in_sun() ? 50 : hit.move.accuracy) * 255 / 100;
  if (hit.is(fissure)) threshold = std::min(255, threshold + 2 * (user.monster.level - target.monster.level));

  constexpr std::array percents{33, 36, 43, 50, 60, 75, 100, 133, 166, 200, 233, 266, 300};
  const int evasion = target.now.stages[Stat::evasion];
  const int dodging = target.is_identified() ? std::min(0, evasion) : evasion;
  threshold = threshold * percents[max_stage + user.now.stages[Stat::accuracy]] * percents[max_stage - dodging];
  threshold = std::clamp(threshold / 10'000, 1, 255) - (target.holds(Item::bright_powder) ? 20 : 0);
  return threshold == 255 ? 1 : std::max(0, threshold) / 256.0;
}

double critical_chance(const Hit& hit) {
  const Battler& user = hit.user;
  if (hit.is(flail)) return 0;
  const int usual = hit.move.critical_stage + int{user.holds(Item::scope_lens)} + int{user.has(Volatile::focused)};
  constexpr std::array thresholds{17, 32, 64, 85, 128};
  // A Stick or a Lucky Punch sets the stage, whatever else would raise it.
  return thresholds[holds_own(user, Item::leek) ? 2 : std::min(usual, 4)] / 256.0;
}

/// Game bug: the best chance is 255/256, so even an effect of 100% can fail.
double secondary_chance(const Hit& hit, const Effect& effect) {
  if (is_any(effect.status, Status::burn, Status::freeze) && hit.target.is(hit.type)) return 0;
  if (effect.flinches && hit.target.has(Status::sleep, Status::freeze)) return 0;
  const int threshold = effect.chance * 255 / 100;
  return threshold / 256.0;
}

int own_blow(const Battler& self, odds::Dice& /*dice*/) {
  static constexpr Move blow{.type = Type::none, .power = 40};
  const Battle mirror{self.battle.rules, self.battle.field, self.monster, self.monster, true};
  State state = self.state;
  state.fighters = {self.now, self.now};
  const Ledger ledger{Hit{mirror, state, 0, blow}};
  return ledger.rolls().back();
}

}  // namespace

constexpr Generation rules{.settle = settle,
                           .work_out = work_out,
                           .accuracy = accuracy,
                           .critical_chance = critical_chance,
                           .secondary_chance = secondary_chance,
                           .stat = game_boy_stat,
                           .own_blow = own_blow,
                           .sand_one_in = 8,
                           .longest_binding = 4,
                           .longest_sleep = 6,
                           .full_paralysis = 63 / 256.0,
                           .thaw_before_move = 0,
                           .thaw_after_turn = 25 / 256.0,
                           .focus_band = 30 / 256.0};

}  // namespace tuxcalc::pokemon::gen2
