#include "pokemon/early/common.hpp"

#include "pokemon/hit/immunity.hpp"
#include "pokemon/hit/power.hpp"
#include "pokemon/type_chart.hpp"

namespace tuxcalc::pokemon::early {
namespace {

using enum Ability;

Ratio ratio_against(const Hit& hit, Type defence) {
  const Battler& target = hit.target;
  const double factor = matchup(hit.type, defence, target.generation());
  const bool is_revealed = defence == Type::ghost && (hit.user.has(scrappy) || target.is_identified());
  const bool is_pulled_down = defence == Type::flying && target.is_grounded();
  return factor == 0 && (is_revealed || is_pulled_down) ? unchanged : Ratio{static_cast<int>(2 * factor), 2};
}

/// In percent, before modifiers; 0 never misses.
int listed_accuracy(const Hit& hit) {
  const Battler& user = hit.user;
  if (hit.is(MoveRule::thunder) && user.is_in_rain()) return 0;
  if (hit.is(MoveRule::thunder) && user.is_in_sun()) return 50;
  return hit.is(MoveRule::blizzard) && user.is_in_snow() && user.generation() == 4 ? 0 : hit.move.accuracy;
}

}  // namespace

Category category_by_type(const Hit& hit) {
  using enum Type;
  if (hit.category == Category::status || hit.is(none)) return hit.category;
  return hit.is(fire, water, electric, grass, ice, psychic, dragon, dark) ? Category::special : Category::physical;
}

std::array<Ratio, 2> type_ratios(const Hit& hit) {
  Types types = hit.target.types();
  if (hit.user.generation() > 1 && types[1] < types[0]) std::swap(types[0], types[1]);
  return {ratio_against(hit, types[0]), ratio_against(hit, types[1])};
}

std::int64_t with_types(std::int64_t damage, const std::array<Ratio, 2>& ratios) {
  return ratios[1].of(ratios[0].of(damage));
}

void settle_effectiveness(Hit& hit) {
  const auto [first, second] = type_ratios(hit);
  hit.matchup = hit.effectiveness = first.value() * second.value();
}

void settle_outcome(Hit& hit) {
  Battler& target = hit.target;
  // The first two only draw moves away from an ally, and a frozen monster's Flash Fire is out.
  if (target.has(lightning_rod, storm_drain) || (target.has(flash_fire) && target.has(Status::freeze)))
    target.is_ability_ignored = true;
  early::settle_effectiveness(hit);
  hit.stopped_by = obstacle_to(hit);
  hit.power = power_of(hit);
}

Type hidden_type(int index) {
  using enum Type;
  constexpr std::array types{fighting, flying, poison, ground,   rock,    bug, ghost,  steel,
                             fire,     water,  grass,  electric, psychic, ice, dragon, dark};
  return types[index];
}

bool is_screened(const Hit& hit) {
  const Fighter& side = hit.target.now;
  return (hit.is_physical() ? side.reflect : side.light_screen) > 0 && !hit.is(MoveRule::brick_break);
}

void apply_screen(const Hit& hit, Ledger& ledger) {
  const Ratio ratio = hit.user.under(FieldCondition::doubles) ? Ratio{2, 3} : halved;
  ledger.apply(is_screened(hit) && !hit.is_critical, FormulaPart::base, Cause::screen, ratio);
}

void apply_weather(const Hit& hit, Ledger& ledger, FormulaPart part) {
  const Battler& user = hit.user;
  const auto in_sun_or_rain = [&](Type sunny, Type rainy) {
    return (user.is_in_sun() && hit.is(sunny)) || (user.is_in_rain() && hit.is(rainy));
  };
  const bool is_overcast = user.is_in_rain() || (user.generation() >= 3 && user.under(Weather::sand, Weather::hail));
  const bool is_dimmed = hit.is(MoveRule::solar_beam) && is_overcast;
  ledger.apply(in_sun_or_rain(Type::fire, Type::water), part, Cause::weather, half_again);
  ledger.apply(in_sun_or_rain(Type::water, Type::fire) || is_dimmed, part, Cause::weather, halved);
}

bool has_type_booster(const Hit& hit) {
  // Struggle is typeless to its target, but Normal to its user's item.
  const Type type = hit.is(MoveRule::struggle) ? Type::normal : hit.type;
  return hit.user.holds(Item::type_booster, Item::plate) && contains(hit.user.item().types, type);
}

bool holds_own(const Battler& self, Item item) { return self.holds(item) && self.monster.species.suits_item; }

bool is_in_a_pinch(const Hit& hit) {
  const auto fits = [&](Ability ability, Type type) { return hit.user.has(ability) && hit.is(type); };
  return (fits(blaze, Type::fire) || fits(overgrow, Type::grass) || fits(swarm, Type::bug) ||
          fits(torrent, Type::water)) &&
         hit.user.is_at_most(3);
}

int game_boy_staged(std::int64_t stat, int stage) {
  constexpr std::array percents{25, 28, 33, 40, 50, 66, 100, 150, 200, 250, 300, 350, 400};
  return static_cast<int>(std::clamp<std::int64_t>(stat * percents[stage + max_stage] / 100, 1, 999));
}

int game_boy_stat(const Battler& self, Stat stat) { return game_boy_staged(self.raw(stat), self.now.stages[stat]); }

void fit_into_bytes(Ledger& ledger) {
  if (ledger.attack <= 255 && ledger.defence <= 255) return;
  const auto fit = [&](FormulaPart part, std::int64_t& stat) {
    ledger.apply(true, part, Cause::none, {1, 4});
    const auto quarter = static_cast<int>(stat);
    ledger.apply(quarter > 255, part, Cause::none, {quarter % 256, quarter});
    // The games hang on a defence of 0; like the simulator, we take 1.
    stat = std::max<std::int64_t>(1, stat);
  };
  fit(FormulaPart::attack, ledger.attack);
  fit(FormulaPart::defence, ledger.defence);
}

std::int64_t game_boy_base(int level, std::int64_t power, std::int64_t attack, std::int64_t defence) {
  return (2 * level / 5 + 2) * power * std::max<std::int64_t>(1, attack) / std::max<std::int64_t>(1, defence) / 50;
}

void add_game_boy_rolls(Ledger& ledger) {
  for (int roll = 217; roll <= 255; ++roll)
    ledger.add_roll(ledger.damage > 1 ? ledger.damage * roll / 255 : ledger.damage);
}

void settle_hidden_power(Hit& hit) {
  int lowest_bits = 0;
  int second_bits = 0;
  for (const Stat stat : {Stat::spd, Stat::spa, Stat::spe, Stat::def, Stat::atk, Stat::hp}) {
    const int iv = hit.user.monster.ivs[stat];
    lowest_bits = 2 * lowest_bits + iv % 2;
    second_bits = 2 * second_bits + iv / 2 % 2;
  }
  if (!hit.user.has(normalize)) hit.type = hidden_type(lowest_bits * 15 / 63);
  if (hit.user.generation() == 3) hit.category = category_by_type(hit);
  settle_outcome(hit);
  hit.power = second_bits * 40 / 63 + 30;
}

double accuracy_in_percent(const Hit& hit, int accuracy_stage, int evasion_stage) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  if (hit.is(MoveRule::fissure, MoveRule::sheer_cold))
    return std::clamp(30 + user.monster.level - target.monster.level, 0, 100) / 100.0;
  std::int64_t over = listed_accuracy(hit);
  std::int64_t under = 1;
  if (over == 0) return 1;
  const auto times_if = [&](bool holds, Ratio ratio) {
    over *= holds ? ratio.over : 1;
    under *= holds ? ratio.under : 1;
  };
  const int evasion = target.is_identified() ? std::min(0, evasion_stage) : evasion_stage;
  for (const int stage : {accuracy_stage, -evasion}) times_if(true, {3 + std::max(0, stage), 3 + std::max(0, -stage)});
  times_if(target.holds(Item::bright_powder), {9, 10});
  times_if(target.holds(Item::lax_incense), {19, 20});
  times_if(user.holds(Item::wide_lens), {11, 10});
  times_if(user.holds(Item::zoom_lens) && !hit.moves_first(), {6, 5});

  int chain = x1;
  const auto chain_if = [&](bool holds, int factor) { chain = holds ? chained(chain, factor) : chain; };
  chain_if(user.has(compound_eyes), x1_3_low);
  chain_if((target.has(sand_veil) && target.under(Weather::sand)) || (target.has(snow_cloak) && target.is_in_snow()),
           x0_8);
  chain_if(user.has(hustle) && hit.is_physical(), x0_8);
  chain_if(target.has(tangled_feet) && target.now.confused_turns > 0, x0_5);
  chain_if(user.state.gravity > 0, 6840);
  // A whole number from 0 to 99 has to fall under it, so a fraction counts in full.
  return std::min(100, modified((over + under - 1) / under, chain)) / 100.0;
}

double critical_chance_by_stage(const Hit& hit) {
  const Battler& user = hit.user;
  const int stage = hit.move.critical_stage + int{user.has(super_luck)} + int{user.holds(Item::scope_lens)} +
                    2 * int{holds_own(user, Item::leek)} + 2 * int{user.has(Volatile::focused)};
  constexpr std::array one_in{16, 8, 4, 3, 2};
  return 1.0 / one_in[std::min(stage, 4)];
}

double listed_chance(const Hit& /*hit*/, const Effect& effect) { return effect.chance / 100.0; }

int rolled_own_blow(const Battler& self, odds::Dice& dice) {
  // It goes through the whole formula, with the monster on both sides of it.
  static constexpr Move blow{.type = Type::none, .power = 40};
  const Battle& battle = self.battle;
  const Field bare;
  Battle mirror{battle.rules, bare, self.monster, self.monster, true};
  mirror.stats = {battle.stats[self.side], battle.stats[self.side]};
  State state = self.state;
  state.fighters = {self.now, self.now};
  state.fighters[1].reflect = 0;
  const Hit hit{mirror, state, 0, blow};
  const Strike strike{hit};
  return strike.rolls()[dice.pick(16)];
}

}  // namespace tuxcalc::pokemon::early
