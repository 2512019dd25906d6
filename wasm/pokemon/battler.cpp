#include "pokemon/battler.hpp"

#include <utility>
#include "pokemon/early/generation.hpp"
#include "pokemon/fixed_point.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum Ability;

int ability_speed(const Battler& self) {
  switch (self.ability()) {
    case chlorophyll: return self.is_in_sun() ? x2 : x1;
    case swift_swim: return self.is_in_rain() ? x2 : x1;
    case sand_rush: return self.under(Weather::sand) ? x2 : x1;
    case slush_rush: return self.is_in_snow() ? x2 : x1;
    case surge_surfer: return self.state.terrain == Terrain::electric ? x2 : x1;
    case unburden: return self.has(Volatile::ability_on) ? x2 : x1;
    case quick_feet: return self.has(Status::none) ? x1 : x1_5;
    case slow_start: return self.has(Volatile::ability_on) ? x0_5 : x1;
    default: return self.now.boosted_stat == Stat::spe ? x1_5 : x1;
  }
}

int item_speed(const Battler& self) {
  if (self.has(unburden) && self.has(Volatile::ability_on)) return x1;
  if (self.holds(Item::choice_scarf) && !self.is_dynamaxed()) return x1_5;
  if (self.holds(Item::iron_ball, Item::training_weight)) return x0_5;
  return self.holds(Item::quick_powder) && self.monster.species.suits_item ? x2 : x1;
}

}  // namespace

Battle::Battle(Rules rules, const Field& field, const Monster& first, const Monster& second, bool is_duel)
    : rules{rules},
      field{field},
      monsters{&first, &second},
      stats{stats_of(first), stats_of(second)},
      other_stats{stats},
      is_lone_attack{!is_duel} {
  for (const int side : {0, 1}) {
    if (const std::optional<Species>& form = monsters[side]->other_form) {
      Monster changed = *monsters[side];
      changed.species = *form;
      other_stats[side] = stats_of(changed);
    }
    for (Stats* each : {&stats[side], &other_stats[side]}) {
      Stats& own = *each;
      if (field.sides[side].conditions.has(SideCondition::power_trick)) std::swap(own[Stat::atk], own[Stat::def]);
    }
  }
}

bool Battler::has_at_most(int hp) const {
  return battle.ranges == nullptr ? now.hp <= hp : battle.ranges->is_at_most(side, now.hp, hp);
}

int Battler::hp() const { return battle.ranges == nullptr ? now.hp : battle.ranges->exactly(side, now.hp); }

void Battler::set_hp(int hp) const {
  now.hp = static_cast<std::int16_t>(hp);
  if (battle.ranges != nullptr) battle.ranges->merge(side);
}

void Battler::store(const Stats& stats) const {
  battle.unheeded = {};
  std::vector<Stats>& lines = battle.stat_lines;
  const auto place = std::ranges::find(lines, stats) - lines.begin();
  if (place == std::ssize(lines)) lines.push_back(stats);
  state.stat_lines[side] = static_cast<std::uint16_t>(stats == own_stats() ? 0 : place + 1);
}

int Battler::raw(Stat stat) const {
  if (state.wonder_room > 0 && is_any(stat, Stat::def, Stat::spd)) stat = stat == Stat::def ? Stat::spd : Stat::def;
  if (stat != Stat::hp) battle.heed(stat_influence(side, stat));
  return stored_stats()[stat];
}

bool Battler::is_lowered_by_nature(Stat stat) const {
  if (stat != Stat::hp) battle.heed(stat_influence(side, stat));
  return nature_tenths(monster, stat) < 10;
}

int Battler::stat(Stat stat) const {
  return is_early() ? early::rules_of(*this).stat(*this, stat) : staged(raw(stat), now.stages[stat]);
}

int Battler::true_defence(Stat defence) const {
  return stat((state.wonder_room > 0) == (defence == Stat::def) ? Stat::spd : Stat::def);
}

Weather Battler::weather() const {
  if (state.weather == Weather::none) return Weather::none;
  const auto calms = [&](int which) { return Battler{battle, state, which}.has(air_lock, cloud_nine); };
  return calms(0) || calms(1) ? Weather::none : state.weather;
}

bool Battler::is_grounded() const {
  if (state.gravity > 0 || holds(Item::iron_ball) || has(Volatile::smacked_down) || has(Mark::rooted)) return true;
  return !is(Type::flying) && !has(levitate, eelevate) && !holds(Item::air_balloon) && !has(Count::magnet_rise) &&
         !has(Count::telekinesis);
}

bool Battler::can_use_item() const {
  return has(Volatile::holds_item) && !has(klutz) && state.magic_room == 0 && !has(Count::embargo);
}

bool Battler::can_eat_berries() const { return !foe().has(unnerve, as_one_glastrier, as_one_spectrier); }

int Battler::speed() const {
  const int by_ability = ability_speed(*this);
  heed_ability(by_ability != x1);
  int speed = modified(stat(Stat::spe), chained(chained(now.tailwind > 0 ? x2 : x1, by_ability), item_speed(*this)));
  if (has(Status::paralysis) && !has(quick_feet)) speed /= generation() >= 7 ? 2 : 4;
  return std::min(speed, 10'000);
}

int Battler::weight() const {
  int weight = std::max(1, species().weight - 1000 * now.marks[Count::lightened]);
  if (has(heavy_metal)) weight *= 2;
  if (has(light_metal)) weight /= 2;
  if (holds(Item::float_stone)) weight /= 2;
  return std::max(1, weight);
}

int Battler::raised_stages() const {
  int total = 0;
  for (const Stat each : staged_stats) total += std::max<int>(0, now.stages[each]);
  return total;
}

std::optional<int> faster_side(const Battle& battle, State& state) {
  const int lead = Battler{battle, state, 0}.speed() - Battler{battle, state, 1}.speed();
  if (lead == 0) return std::nullopt;
  return (lead > 0) == (state.trick_room == 0) ? 0 : 1;
}

}  // namespace tuxcalc::pokemon
