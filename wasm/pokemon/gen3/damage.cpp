#include "pokemon/early/common.hpp"
#include "pokemon/gen3/rules.hpp"

namespace tuxcalc::pokemon::gen3 {
namespace {

using namespace early;
using enum Ability;

/// The stage comes last, and a critical hit ignores one that would weaken it.
void settle_attack(const Hit& hit, Ledger& ledger) {
  const Battler& user = hit.user;
  const bool is_physical = hit.is_physical();
  const auto apply = [&](bool holds, Cause cause, Ratio ratio) {
    ledger.apply(holds, FormulaPart::attack, cause, ratio);
  };
  apply(is_physical && user.has(huge_power, pure_power), Cause::user_ability, doubled);
  apply(has_type_booster(hit), Cause::user_item, {11, 10});
  apply(user.holds(Item::sea_incense) && hit.is(Type::water), Cause::user_item, {21, 20});
  apply(is_physical ? user.holds(Item::choice_band) : holds_own(user, Item::soul_dew), Cause::user_item, half_again);
  const bool doubles_special = holds_own(user, Item::deep_sea_tooth) || holds_own(user, Item::light_ball);
  apply(is_physical ? holds_own(user, Item::thick_club) : doubles_special, Cause::user_item, doubled);
  apply(hit.target.has(thick_fat) && hit.is(Type::fire, Type::ice), Cause::target_ability, halved);
  const bool is_driven = user.has(hustle) || (user.has(guts) && !user.has(Status::none));
  const bool is_paired = user.has(plus, minus) && user.has(Volatile::ability_on);
  apply(is_physical ? is_driven : is_paired, Cause::user_ability, half_again);

  int& stage = ledger.attack_term.stage;
  if (hit.is_critical) stage = std::max(0, stage);
  ledger.attack = staged(static_cast<int>(ledger.attack), stage);
}

void settle_defence(const Hit& hit, Ledger& ledger) {
  const Battler& target = hit.target;
  const bool is_physical = hit.is_physical();
  const auto apply = [&](bool holds, Cause cause, Ratio ratio) {
    ledger.apply(holds, FormulaPart::defence, cause, ratio);
  };
  apply(!is_physical && holds_own(target, Item::soul_dew), Cause::target_item, half_again);
  apply(holds_own(target, is_physical ? Item::metal_powder : Item::deep_sea_scale), Cause::target_item, doubled);
  apply(is_physical && target.has(marvel_scale) && !target.has(Status::none), Cause::target_ability, half_again);
  apply(hit.has(Flag::self_destructs), Cause::move, halved);

  int& stage = ledger.defence_term.stage;
  if (hit.is_critical) stage = std::min(0, stage);
  ledger.defence = std::max(1, staged(static_cast<int>(ledger.defence), stage));
}

void apply_final(const Hit& hit, Ledger& ledger) {
  const auto apply = [&](bool holds, Cause cause, Ratio ratio) {
    ledger.apply(holds, FormulaPart::final, cause, ratio);
  };
  apply(hit.is(MoveRule::pursuit) && hit.target.has(SideCondition::switching_out), Cause::move, doubled);
  apply(hit.is(MoveRule::weather_ball) && !hit.is(Type::normal), Cause::move, doubled);
  apply(hit.is(Type::electric) && hit.user.has(Volatile::charged), Cause::charge, doubled);
  apply(hit.user.has(SideCondition::helping_hand), Cause::helping_hand, half_again);
}

}  // namespace

void work_out(const Hit& hit, Ledger& ledger) {
  const Battler& user = hit.user;
  const bool suffers = user.is_poisoned() || user.has(Status::burn, Status::paralysis);
  ledger.apply(hit.is(MoveRule::facade) && suffers, FormulaPart::power, Cause::move, doubled);
  ledger.apply(is_in_a_pinch(hit), FormulaPart::power, Cause::user_ability, half_again);
  settle_attack(hit, ledger);
  settle_defence(hit, ledger);
  ledger.base = (2 * ledger.level / 5 + 2) * ledger.attack * ledger.power / ledger.defence / 50;

  ledger.damage = ledger.base / (ledger.is_burned ? 2 : 1);
  apply_screen(hit, ledger);
  ledger.apply(hit.is_spread, FormulaPart::base, Cause::spread, halved);
  apply_weather(hit, ledger, FormulaPart::base);
  const bool is_fired_up = user.has(flash_fire) && user.has(Volatile::ability_on) && hit.is(Type::fire);
  ledger.apply(is_fired_up, FormulaPart::base, Cause::user_ability, half_again);

  // Only a physical hit is raised to 1 here.
  ledger.damage = (std::max<std::int64_t>(ledger.damage, hit.is_physical() ? 1 : 0) + 2) * (hit.is_critical ? 2 : 1);
  apply_final(hit, ledger);
  const std::int64_t most = with_types(ledger.stab.of(ledger.damage), type_ratios(hit));
  for (int roll = 85; roll <= 100; ++roll) ledger.add_roll(std::max<std::int64_t>(1, most * roll / 100));
}

}  // namespace tuxcalc::pokemon::gen3
