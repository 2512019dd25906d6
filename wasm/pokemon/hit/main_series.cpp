#include "pokemon/hit/main_series.hpp"

namespace tuxcalc::pokemon {
namespace {

/// Applies a chain within its limits. The result is at least 1, and overflows at 16 bits.
int with_chain(int value, int chain, int least, int most) {
  return static_cast<std::uint16_t>(std::max(1, modified(value, std::clamp(chain, least, most))));
}

int final_stat(const StatTerm& term, int alone, int chain) {
  return with_chain(modified(staged(term.raw, term.stage), alone), chain, 410, 32 * x1);
}

/// Terastallizing raises a weak move of the Tera type to 60, unless it is quick, multi-hit or of varying power.
bool has_tera_floor(const Hit& hit) {
  const Type tera = hit.user.tera();
  const bool is_boosted = tera == Type::stellar ? hit.user.has_stellar_boost() : tera != Type::none && hit.is(tera);
  return is_boosted && hit.move.most_hits == 1 && hit.move.priority <= 0 && hit.move.power > 0 &&
         !hit.is(MoveRule::eruption);
}

}  // namespace

MainSeriesDamage::MainSeriesDamage(const Hit& hit, const Terms& terms) {
  using enum ChainSlot;
  const Modifiers& modifiers = terms.modifiers;
  const auto alone = [&](ChainSlot slot) { return modifiers.chain(slot, slot); };

  // 1. Power and the two stats.
  power = with_chain(hit.power, modifiers.chain(move_power, item_power), 41, 512 * x1);
  if (power < 60 && has_tera_floor(hit)) power = 60;
  attack = final_stat(terms.attack, alone(hustle), modifiers.chain(own_attack, item_attack));
  defence = final_stat(terms.defence, alone(weather_defence), modifiers.chain(own_defence, item_defence));
  base = base_damage(hit.user.monster.level, power, attack, defence);

  // 2. Spread, weather and a critical hit, each rounded.
  int damage = base;
  for (const Modifier& each : modifiers.all()) {
    if (each.slot >= spread && each.slot <= weather) damage = modified(damage, each.factor);
  }
  if (hit.is_critical) damage = static_cast<int>(std::int64_t{damage} * critical_factor(hit.user.generation()) / x1);

  // 3. The roll, STAB, type, burn and the final chain.
  const int guard = alone(through_protect);
  const int last = std::clamp(modifiers.chain(screen, berry), 41, 32 * x1);
  const auto type_factor = static_cast<std::int64_t>(hit.effectiveness * 64);
  for (int roll = 0; roll < std::ssize(rolls); ++roll) {
    std::int64_t dealt = rolled(damage, roll);
    if (terms.stab != x1) dealt = modified(dealt, terms.stab);
    dealt = dealt * type_factor / 64;
    if (terms.is_burned) dealt /= 2;
    if (guard != x1) dealt = modified(dealt, guard);
    rolls[roll] = static_cast<std::uint16_t>(std::max(1, modified(dealt, last)));
  }
}

}  // namespace tuxcalc::pokemon
