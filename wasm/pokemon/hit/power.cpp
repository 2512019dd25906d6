#include "pokemon/hit/power.hpp"

#include <initializer_list>
#include "pokemon/fixed_point.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum MoveRule;

struct Step {
  int from;
  int power;
};

/// The power of the last step that `value` reaches.
int by_steps(int value, std::initializer_list<Step> steps) {
  int power = 0;
  for (const Step& step : steps) power = value >= step.from ? step.power : power;
  return power;
}

int by_target_hp(const Battler& target, int most) {
  return std::max(1, modified(target.hp() * x1 / target.max_hp() * 100, most) / 100);
}

/// A Speed of 0 counts as 1 before generation 7, and gives the least power since.
int speed_ratio(int times, const Battler& over, const Battler& under) {
  if (under.speed() == 0 && under.generation() >= 7) return 0;
  return times * over.speed() / std::max(1, under.speed());
}

bool is_doubled(const Hit& hit) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  const bool is_switched_on = user.has(SideCondition::move_condition);
  switch (hit.move.rule) {
    case acrobatics:
      return !user.has(Volatile::holds_item) || (user.holds(Item::gem) && user.item().types[0] == Type::flying);
    case assurance: return is_switched_on || target.has(Volatile::hurt) || hit.index() > 0;
    case avalanche: return is_switched_on || user.has(Volatile::hurt);
    case barb_barrage: return target.is_poisoned();
    case bolt_beak: return hit.moves_first();
    case hex: return !target.has(Status::none) || target.is_asleep();
    case payback: return !hit.moves_first();
    case pursuit: return target.has(SideCondition::switching_out);
    case rising_voltage: return target.on(Terrain::electric);
    case smelling_salts: return target.has(Status::paralysis);
    case fickle_beam:
    case stomping_tantrum: return is_switched_on;
    case temper_flare: return is_switched_on || user.has(Mark::move_failed);
    case terrain_pulse:
    case weather_ball: return !hit.is(Type::normal) || (hit.is(weather_ball) && user.has(Ability::mega_sol));
    case wake_up_slap: return target.is_asleep();
    default: return false;
  }
}

int nature_power_of(const Battler& user) {
  if (user.generation() == 5) return 100;
  if (user.state.terrain == Terrain::none) return 80;
  return user.state.terrain == Terrain::misty ? 95 : 90;
}

}  // namespace

int power_of(const Hit& hit) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  const int power = hit.move.power;
  switch (hit.move.rule) {
    case MoveRule::none: return power;
    case beat_up: return power > 0 ? power : 5 + user.monster.species.base[Stat::atk] / 10;
    // A duel settles these as they strike; this is what it expects of them.
    case magnitude: return power == 0 && user.battle.is_duel() ? 70 : power;
    case present:
    case trump_card: return power == 0 && user.battle.is_duel() ? 40 : power;
    case crush_grip: return by_target_hp(target, 120);
    case echoed_voice: return power * std::min(5, 1 + user.now.streak);
    case electro_ball: return by_steps(speed_ratio(1, user, target), {{0, 40}, {1, 60}, {2, 80}, {3, 120}, {4, 150}});
    case eruption: return std::max(1, power * user.hp() / user.max_hp());
    case flail:
      return by_steps(48 * user.hp() / user.max_hp(), {{0, 200}, {2, 150}, {5, 100}, {10, 80}, {17, 40}, {33, 20}});
    case fling: return user.can_use_item() ? user.item().fling_power : 0;
    case fury_cutter: return std::min(std::max(160, power), power << user.now.streak);
    case gyro_ball: return std::min(150, speed_ratio(25, target, user) + 1);
    case hard_press: return by_target_hp(target, 100);
    case heavy_slam: return by_steps(user.weight() / target.weight(), {{0, 40}, {2, 60}, {3, 80}, {4, 100}, {5, 120}});
    case last_respects: return power * (1 + user.monster.allies_fainted);
    case low_kick:
      return by_steps(target.weight(), {{0, 20}, {100, 40}, {250, 60}, {500, 80}, {1000, 100}, {2000, 120}});
    case natural_gift: return user.can_use_item() ? user.item().gift_power : 0;
    case nature_power: return nature_power_of(user);
    case psyblade: return user.state.terrain == Terrain::electric ? power * 3 / 2 : power;
    case punishment: return std::min(200, 60 + 20 * target.raised_stages());
    case rage_fist: return power * (1 + std::min(6, user.monster.times_hit + user.now.marks[Count::times_hit]));
    case return_: return user.monster.happiness ? std::max(1, *user.monster.happiness * 2 / 5) : power;
    case frustration: return user.monster.happiness ? std::max(1, (255 - *user.monster.happiness) * 2 / 5) : power;
    case spit_up: return 100 * user.now.marks[Count::stockpile];
    case stored_power: return power + 20 * user.raised_stages();
    case tera_blast: return hit.is(Type::stellar) ? 100 : power;
    case triple_kick: return power * (1 + hit.index());
    case water_shuriken: return user.is(Form::ash_greninja) && user.has(Ability::battle_bond) ? 20 : power;
    default: return is_doubled(hit) ? power * 2 : power;
  }
}

std::optional<int> fixed_damage(const Hit& hit) {
  switch (hit.move.rule) {
    case counter:
    case mirror_coat: return 2 * hit.user.now.marks.damage_to_return;
    case metal_burst: return 3 * hit.user.now.marks.damage_to_return / 2;
    case dragon_rage: return 40;
    case endeavor: {
      const int own = hit.user.hp();
      return std::max(0, hit.target.usual_hp() - own);
    }
    case final_gambit: return hit.user.hp();
    case fissure:
    case sheer_cold: return hit.target.max_hp();
    case seismic_toss: return hit.user.monster.level;
    case psywave:
      return hit.move.power == 0 && hit.user.battle.is_duel() ? std::optional{hit.user.monster.level} : std::nullopt;
    case sonic_boom: return 20;
    case super_fang: {
      const int share = hit.target.usual_hp() * (hit.move.has(Extra::three_quarters) ? 3 : 2) / 4;
      return std::max(1, modified(share, hit.target.has(Volatile::protecting) ? x0_25 : x1));
    }
    default: return std::nullopt;
  }
}

int last_hp_like(const Hit& hit, int hp) {
  const Battler& target = hit.target;
  const int full = target.max_hp();
  if (hit.is(crush_grip, hard_press, endeavor, super_fang)) return hp;
  if (hit.is(brine) && hp <= full / 2) return full / 2;
  const bool is_safer_at_full =
      target.holds(Item::focus_sash) ||
      target.has(Ability::multiscale, Ability::shadow_shield, Ability::sturdy, Ability::tera_shell);
  return is_safer_at_full && hp < full ? full - 1 : full;
}

}  // namespace tuxcalc::pokemon
