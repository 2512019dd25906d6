#include "pokemon/hit/chances.hpp"

#include "pokemon/early/turn.hpp"
#include "pokemon/fixed_point.hpp"
#include "pokemon/hit/modifiers.hpp"

namespace tuxcalc::pokemon {
namespace {

using enum Ability;

/// In percent, before modifiers; 0 never misses.
int listed_accuracy(const Hit& hit) {
  const Battler& target = hit.target;
  const bool is_exposed = !target.holds(Item::utility_umbrella);
  if (hit.is(MoveRule::thunder, MoveRule::bleakwind_storm) && target.is_in_rain() && is_exposed) return 0;
  if (hit.is(MoveRule::thunder) && target.is_in_sun() && is_exposed) return 50;
  if (hit.is(MoveRule::blizzard) && target.is_in_snow()) return 0;
  if (hit.is(MoveRule::toxic) && hit.user.generation() >= 6 && hit.user.is(Type::poison)) return 0;
  return hit.category == Category::status && target.has(wonder_skin) && hit.move.accuracy > 0 ? 50 : hit.move.accuracy;
}

int accuracy_chain(const Hit& hit) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  int chain = x1;
  const auto times_if = [&](bool holds, int factor) { chain = holds ? chained(chain, factor) : chain; };
  times_if(user.state.gravity > 0, 6840);
  times_if(target.now.confused_turns > 0 && target.has(tangled_feet), x0_5);
  times_if(user.has(hustle) && hit.is_physical(), x0_8);
  times_if(target.under(Weather::sand) && target.has(sand_veil), x0_8);
  times_if(target.is_in_snow() && target.has(snow_cloak), x0_8);
  times_if(user.has(compound_eyes), x1_3);
  times_if(user.has(victory_star), x1_1);
  times_if(target.holds(Item::bright_powder), 3686);
  times_if(user.holds(Item::wide_lens), x1_1_low);
  times_if(user.holds(Item::zoom_lens) && !hit.moves_first(), x1_2);
  return chain;
}

int accuracy_stage(const Hit& hit) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  if (target.now.stages[Stat::evasion] == 0 && user.now.stages[Stat::accuracy] == 0) return 0;
  const bool sees_through = hit.has(Flag::ignores_stages) || user.has(unaware, minds_eye) ||
                            (user.has(keen_eye) && user.generation() >= 6) ||
                            (user.has(illuminate) && user.generation() >= 9);
  int evasion = sees_through ? 0 : target.now.stages[Stat::evasion];
  if (target.is_identified() || target.has(Mark::miracle_eyed)) evasion = std::min(0, evasion);
  return std::clamp((target.has(unaware) ? 0 : user.now.stages[Stat::accuracy]) - evasion, -max_stage, max_stage);
}

int critical_stage(const Hit& hit) {
  const Battler& user = hit.user;
  const bool has_own_item = user.holds(Item::leek) && user.monster.species.suits_item;
  return hit.move.critical_stage + int{user.has(super_luck)} + int{user.holds(Item::scope_lens)} +
         2 * int{has_own_item} + 2 * int{user.has(Volatile::focused)} + user.now.critical_boost;
}

}  // namespace

double accuracy_of(const Hit& hit) {
  if (hit.user.is_early()) return early::accuracy_of(hit);
  const auto& [user, target] = std::tie(hit.user, hit.target);
  if (!hit.has(Flag::aims_at_foe) || user.has(no_guard) || target.has(no_guard)) return 1;
  if (user.has(Count::lock_on) || target.has(Mark::exposed) || (tramples(hit) && user.generation() >= 6)) return 1;
  if (hit.is(MoveRule::fissure, MoveRule::sheer_cold)) {
    const bool is_unskilled = hit.is(MoveRule::sheer_cold) && user.generation() >= 7 && !user.is(Type::ice);
    return std::clamp((is_unskilled ? 20 : 30) + user.monster.level - target.monster.level, 0, 100) / 100.0;
  }
  const int listed = listed_accuracy(hit);
  if (listed == 0 || target.has(Count::telekinesis)) return 1;
  // Stages scale it from 3/9 to 9/3.
  const int stage = accuracy_stage(hit);
  const int percent = modified(listed, accuracy_chain(hit)) * (3 + std::max(0, stage)) / (3 + std::max(0, -stage));
  return std::min(user.has(Count::micle) ? modified(percent, x1_2) : percent, 100) / 100.0;
}

double critical_chance(const Hit& hit, const odds::Assume& assume) {
  if (hit.user.is_early()) return early::critical_chance(hit, assume.critical);
  if (hit.target.has(battle_armor, shell_armor) || hit.target.has(Count::lucky_chant)) return 0;
  if (hit.has(Flag::always_critical) || (hit.user.has(merciless) && hit.target.is_poisoned())) return 1;
  if (hit.user.has(Count::laser_focus)) return 1;
  if (assume.critical) return double(*assume.critical);

  constexpr std::array<std::array<int, 5>, 3> one_in{{{16, 8, 4, 3, 2}, {16, 8, 2, 1, 1}, {24, 8, 2, 1, 1}}};
  return 1.0 / one_in[std::min(hit.user.generation(), 7) - 5][std::min(critical_stage(hit), 4)];
}

double chance_of_another(const Hit& hit, int landed, const odds::Assume& assume) {
  const auto& [user, move] = std::tie(hit.user, hit.move);
  // From generation 3 on, Triple Kick follows the rule below.
  if (user.is_early() && (user.generation() <= 2 || !hit.has(Flag::accuracy_per_hit)))
    return early::chance_of_another(hit, landed, assume.hits);
  const auto up_to = [&](int count) { return double(landed < count); };
  if (move.most_hits == 1) return up_to(hit.is_doubled_by_parent() ? 2 : 1);
  if (assume.hits) return up_to(*assume.hits);
  if (hit.is(MoveRule::water_shuriken) && user.is(Form::ash_greninja) && user.has(battle_bond)) return up_to(3);
  if (landed >= move.most_hits || user.has(skill_link)) return up_to(move.most_hits);

  const bool is_loaded = user.holds(Item::loaded_dice);
  if (move.least_hits < move.most_hits) {
    // 2 to 5 hits come 35, 35, 15 and 15% of the time; Loaded Dice make it 4 or 5, evenly.
    constexpr std::array usual{1.0, 1.0, 65 / 100.0, 30 / 65.0, 15 / 30.0};
    return is_loaded && landed < 4 ? 1 : usual[landed];
  }
  if (!hit.has(Flag::accuracy_per_hit)) return 1;
  if (!is_loaded) return odds::chance_unless_pinned(assume.hit, accuracy_of(hit));
  // With Loaded Dice, ten hits become 4 to 10, evenly.
  return landed < 4 ? 1 : 1 - 1.0 / (move.most_hits - landed + 1);
}

double chance_to_endure(const Hit& hit) {
  if (hit.user.is_early()) return early::chance_to_endure(hit);
  const Battler& target = hit.target;
  if (hit.is(MoveRule::false_swipe) || target.has(Mark::enduring)) return 1;
  if ((target.has(sturdy) || target.holds(Item::focus_sash)) && target.is_unhurt()) return 1;
  return target.holds(Item::focus_band) ? 0.1 : 0;
}

}  // namespace tuxcalc::pokemon
