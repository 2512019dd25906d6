#include "pokemon/early/common.hpp"
#include "pokemon/gen4/rules.hpp"

namespace tuxcalc::pokemon::gen4 {
namespace {

using namespace early;
using enum Ability;

Ratio rivalry_of(const Hit& hit) {
  const auto gender_of = [](const Battler& side) {
    return side.monster.gender.value_or(side.monster.species.usual_gender);
  };
  const Gender own = gender_of(hit.user);
  const Gender other = gender_of(hit.target);
  if (!hit.user.has(rivalry) || own == Gender::none || other == Gender::none) return unchanged;
  return own == other ? Ratio{5, 4} : Ratio{3, 4};
}

void settle_power(const Hit& hit, Ledger& ledger) {
  const Battler& user = hit.user;
  const Battler& target = hit.target;
  const auto apply = [&](bool holds, Cause cause, Ratio ratio) {
    ledger.apply(holds, FormulaPart::power, cause, ratio);
  };
  const bool suffers = user.is_poisoned() || user.has(Status::burn, Status::paralysis);
  apply((hit.is(MoveRule::facade) && suffers) || (hit.is(MoveRule::brine) && target.is_at_most(2)), Cause::move,
        doubled);
  apply(user.has(SideCondition::helping_hand), Cause::helping_hand, half_again);
  apply(hit.is(Type::electric) && user.has(Volatile::charged), Cause::charge, doubled);
  apply(user.has(technician) && ledger.power <= 60, Cause::user_ability, half_again);
  apply(user.holds(hit.is_physical() ? Item::muscle_band : Item::wise_glasses), Cause::user_item, {11, 10});
  const bool has_orb = holds_own(user, Item::legendary_orb) && contains(user.item().types, hit.type);
  apply(has_type_booster(hit) || has_orb, Cause::user_item, {6, 5});
  const bool is_rash = (hit.move.recoil.numerator > 0 && !hit.is(MoveRule::struggle)) || hit.has(Flag::crashes);
  apply((user.has(reckless) && is_rash) || (user.has(iron_fist) && hit.has(Flag::punch)), Cause::user_ability, {6, 5});
  apply(is_in_a_pinch(hit), Cause::user_ability, half_again);
  apply(target.has(heatproof) && hit.is(Type::fire), Cause::target_ability, halved);
  apply(target.has(thick_fat) && hit.is(Type::fire, Type::ice), Cause::target_ability, halved);
  apply(target.has(dry_skin) && hit.is(Type::fire), Cause::target_ability, {5, 4});
  const Ratio rivals = rivalry_of(hit);
  apply(rivals.under > 1, Cause::user_ability, rivals);
}

void settle_attack(const Hit& hit, Ledger& ledger) {
  const Battler& user = hit.user;
  const int stage = hit.target.has(unaware) ? 0 : felt_stage(user, ledger.attack_term.stat);
  ledger.attack_term.stage = hit.is_critical ? std::max(0, stage) : stage;
  ledger.attack = staged(ledger.attack_term.raw, ledger.attack_term.stage);

  const auto apply = [&](bool holds, Cause cause, Ratio ratio) {
    ledger.apply(holds, FormulaPart::attack, cause, ratio);
  };
  const bool is_on = user.has(Volatile::ability_on);
  if (hit.is_physical()) {
    const bool is_driven = user.has(hustle) || (user.has(guts) && !user.has(Status::none));
    apply(user.has(huge_power, pure_power), Cause::user_ability, doubled);
    apply(is_driven || (user.has(flower_gift) && user.is_in_sun()), Cause::user_ability, half_again);
    apply(user.has(slow_start) && is_on, Cause::user_ability, halved);
    apply(user.has(SideCondition::flower_gift) && !user.has(flower_gift) && user.is_in_sun(), Cause::ally, half_again);
    apply(user.holds(Item::choice_band), Cause::user_item, half_again);
    apply(holds_own(user, Item::thick_club), Cause::user_item, doubled);
  } else {
    const bool is_fed = (user.has(solar_power) && user.is_in_sun()) || (user.has(plus, minus) && is_on);
    apply(is_fed, Cause::user_ability, half_again);
    apply(user.holds(Item::choice_specs) || holds_own(user, Item::soul_dew), Cause::user_item, half_again);
    apply(holds_own(user, Item::deep_sea_tooth), Cause::user_item, doubled);
  }
  apply(holds_own(user, Item::light_ball), Cause::user_item, doubled);
}

void settle_defence(const Hit& hit, Ledger& ledger) {
  const Battler& target = hit.target;
  const int stage = hit.user.has(unaware) ? 0 : felt_stage(target, ledger.defence_term.stat);
  ledger.defence_term.stage = hit.is_critical ? std::min(0, stage) : stage;
  ledger.defence = staged(ledger.defence_term.raw, ledger.defence_term.stage);

  const auto apply = [&](bool holds, Cause cause, Ratio ratio) {
    ledger.apply(holds, FormulaPart::defence, cause, ratio);
  };
  if (hit.is_physical()) {
    apply(target.has(marvel_scale) && !target.has(Status::none), Cause::target_ability, half_again);
    apply(holds_own(target, Item::metal_powder), Cause::target_item, doubled);
  } else {
    const bool is_own_gift = target.has(flower_gift);
    apply((is_own_gift || target.has(SideCondition::flower_gift)) && target.is_in_sun(),
          is_own_gift ? Cause::target_ability : Cause::ally, half_again);
    apply(holds_own(target, Item::soul_dew), Cause::target_item, half_again);
    apply(holds_own(target, Item::deep_sea_scale), Cause::target_item, doubled);
    apply(target.under(Weather::sand) && target.is(Type::rock), Cause::weather, half_again);
  }
  apply(hit.has(Flag::self_destructs), Cause::move, halved);
  ledger.defence = std::max<std::int64_t>(1, ledger.defence);
}

void add_rolls(const Hit& hit, Ledger& ledger) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  if (user.has(adaptability) && user.is(hit.type)) ledger.stab = doubled;
  const std::size_t earlier = ledger.entries().size();
  const bool is_strong = hit.effectiveness > 1;
  ledger.record(target.has(filter, solid_rock) && is_strong, FormulaPart::final, Cause::target_ability, {3, 4});
  ledger.record(user.holds(Item::expert_belt) && is_strong, FormulaPart::final, Cause::user_item, {6, 5});
  ledger.record(user.has(tinted_lens) && hit.effectiveness < 1, FormulaPart::final, Cause::user_ability, doubled);
  ledger.record(is_resisted_by_berry(hit), FormulaPart::final, Cause::target_item, halved);

  const std::array<Ratio, 2> types = type_ratios(hit);
  for (int roll = 85; roll <= 100; ++roll) {
    std::int64_t dealt = with_types(ledger.stab.of(ledger.damage * roll / 100), types);
    for (const Ledger::Entry& entry : ledger.entries().subspan(earlier)) dealt = entry.ratio.of(dealt);
    ledger.add_roll(std::max<std::int64_t>(1, dealt));
  }
}

}  // namespace

void work_out(const Hit& hit, Ledger& ledger) {
  const Battler& user = hit.user;
  settle_power(hit, ledger);
  settle_attack(hit, ledger);
  settle_defence(hit, ledger);
  ledger.base = (2 * ledger.level / 5 + 2) * ledger.power * ledger.attack / 50 / ledger.defence;

  ledger.damage = ledger.base / (ledger.is_burned ? 2 : 1);
  apply_screen(hit, ledger);
  ledger.apply(hit.is_spread, FormulaPart::base, Cause::spread, {3, 4});
  apply_weather(hit, ledger, FormulaPart::base);
  const bool is_fired_up = user.has(flash_fire) && user.has(Volatile::ability_on) && hit.is(Type::fire);
  ledger.apply(is_fired_up, FormulaPart::base, Cause::user_ability, half_again);

  ledger.damage = (ledger.damage + 2) * (hit.is_critical ? 2 : 1);
  ledger.apply(hit.is_critical && user.has(sniper), FormulaPart::final, Cause::user_ability, half_again);
  ledger.apply(user.holds(Item::life_orb), FormulaPart::final, Cause::user_item, {13, 10});
  const int streak = user.now.streak;
  ledger.apply(user.holds(Item::metronome) && streak > 0, FormulaPart::final, Cause::user_item, {10 + streak, 10});
  add_rolls(hit, ledger);
}

}  // namespace tuxcalc::pokemon::gen4
