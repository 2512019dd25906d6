#include "pokemon/gen1/rules.hpp"

#include "pokemon/early/common.hpp"
#include "pokemon/hit/immunity.hpp"
#include "pokemon/hit/power.hpp"

namespace tuxcalc::pokemon::gen1 {
namespace {

using namespace early;
using enum MoveRule;

void settle(Hit& hit) {
  if (hit.is(MoveRule::struggle)) hit.type = Type::normal;
  hit.category = category_by_type(hit);
  early::settle_effectiveness(hit);
  // Fixed damage takes no notice of types.
  if (hit.is(dragon_rage, seismic_toss, sonic_boom, super_fang)) hit.matchup = hit.effectiveness = 1;
  if (hit.is(fissure) && hit.matchup > 0) {
    // A one-hit knockout goes by Speed, and not by level.
    hit.stopped_by = hit.user.speed() < hit.target.speed() ? Cause::move : Cause::none;
  } else {
    hit.stopped_by = obstacle_to(hit);
  }
  hit.power = power_of(hit);
}

/// Game bug: the best accuracy is 255/256, so even a move of 100% can miss.
double accuracy(const Hit& hit) {
  if (hit.move.accuracy == 0) return 1;
  constexpr std::array percents{25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400};
  int threshold = hit.move.accuracy * 255 / 100;
  for (const int stage : {+hit.user.now.stages[Stat::accuracy], -hit.target.now.stages[Stat::evasion]})
    threshold = threshold * percents[stage + max_stage] / 100;
  return std::clamp(threshold, 1, 255) / 256.0;
}

/// It goes by the species' base Speed. Game bug: Focus Energy quarters the chance that it was meant to raise.
double critical_chance(const Hit& hit) {
  const int half_speed = hit.user.monster.species.base[Stat::spe] / 2;
  const int usual = hit.user.has(Volatile::focused) ? half_speed / 2 : std::clamp(2 * half_speed, 1, 255);
  return (hit.move.critical_stage > 0 ? std::clamp(4 * usual, 1, 255) : usual / 2) / 256.0;
}

/// A move cannot paralyse, burn or freeze a target of its own type.
double secondary_chance(const Hit& hit, const Effect& effect) {
  if (is_any(effect.status, Status::paralysis, Status::burn, Status::freeze) && hit.target.is(hit.type)) return 0;
  const int threshold = (effect.chance * 256 + 99) / 100 - int{effect.confuses};
  return threshold / 256.0;
}

int own_blow(const Battler& self, odds::Dice& /*dice*/) {
  const int attack = self.stat(Stat::atk) / (self.has(Status::burn) ? 2 : 1);
  return static_cast<int>(game_boy_base(self.monster.level, 40, attack, self.stat(Stat::def))) + 2;
}

}  // namespace

int grown(const Monster& monster, Stat stat) {
  const Stat trained = stat == Stat::spd ? Stat::spa : stat;
  int dv = monster.ivs[trained] / 2;
  if (stat == Stat::hp) {
    // It is made of the last bits of the other four.
    dv = 0;
    for (const Stat each : {Stat::atk, Stat::def, Stat::spe, Stat::spa}) dv = 2 * dv + monster.ivs[each] / 2 % 2;
  }
  return (2 * (monster.species.base[stat] + dv) + monster.evs[trained] / 4) * monster.level / 100;
}

std::optional<double> own_matchup(Type attack, Type defence) {
  using enum Type;
  // Game bug: Ghost was meant to be strong against Psychic.
  if (attack == ghost && defence == psychic) return 0;
  if ((attack == bug && defence == poison) || (attack == poison && defence == bug)) return 2;
  if (attack == ice && defence == fire) return 1;
  return std::nullopt;
}

constexpr Generation rules{.settle = settle,
                           .work_out = work_out,
                           .accuracy = accuracy,
                           .critical_chance = critical_chance,
                           .secondary_chance = secondary_chance,
                           .stat = game_boy_stat,
                           .own_blow = own_blow,
                           .status_one_in = 16,
                           .longest_binding = 0,
                           .longest_sleep = 7,
                           .full_paralysis = 63 / 256.0,
                           .thaw_before_move = 0};

}  // namespace tuxcalc::pokemon::gen1
