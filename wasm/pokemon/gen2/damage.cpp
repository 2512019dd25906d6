#include "pokemon/early/common.hpp"
#include "pokemon/gen2/rules.hpp"

namespace tuxcalc::pokemon::gen2 {
namespace {

using namespace early;

/// The game's own number for a monster's last type, but at least 1.
int type_number(const Battler& self) {
  constexpr std::array numbers{1, 1, 20, 21, 23, 22, 25, 1, 3, 4, 2, 24, 7, 5, 8, 26, 27, 9, 1, 1};
  static_assert(numbers.size() == count_of<Type>);
  const auto [first, second] = self.types();
  return numbers[std::to_underlying(second == Type::none ? first : second)];
}

void settle_stats(const Hit& hit, Ledger& ledger) {
  // A critical hit ignores stages, a burn and screens together, unless the attacker's stage is the higher.
  if (hit.is_critical && ledger.attack_term.stage <= ledger.defence_term.stage) {
    ledger.attack_term.stage = ledger.defence_term.stage = 0;
    ledger.is_burned = false;
  } else {
    ledger.attack = game_boy_staged(ledger.attack, ledger.attack_term.stage);
    ledger.defence = game_boy_staged(ledger.defence, ledger.defence_term.stage);
    if (ledger.is_burned) ledger.attack /= 2;
    ledger.apply(is_screened(hit), FormulaPart::defence, Cause::screen, doubled);
  }
  const Item doubler = hit.is_physical() ? Item::thick_club : Item::light_ball;
  ledger.apply(holds_own(hit.user, doubler), FormulaPart::attack, Cause::user_item, doubled);
  fit_into_bytes(ledger);
  if (hit.is(MoveRule::present)) {
    // Game bug, of Gold and Silver: Present reads the two monsters' types in place of level and Defense.
    ledger.attack = 10;
    ledger.defence = type_number(hit.user);
    ledger.level = type_number(hit.target);
  }
  ledger.apply(holds_own(hit.target, Item::metal_powder), FormulaPart::defence, Cause::target_item, half_again);
  ledger.apply(hit.has(Flag::self_destructs), FormulaPart::defence, Cause::move, halved);
}

}  // namespace

void work_out(const Hit& hit, Ledger& ledger) {
  settle_stats(hit, ledger);
  ledger.base = game_boy_base(ledger.level, ledger.power, ledger.attack, ledger.defence);
  ledger.damage = ledger.base * (hit.is_critical ? 2 : 1);
  const bool pursues = hit.is(MoveRule::pursuit) && hit.target.has(SideCondition::switching_out);
  ledger.apply(pursues, FormulaPart::base, Cause::move, doubled);
  ledger.apply(has_type_booster(hit), FormulaPart::base, Cause::user_item, {11, 10});

  ledger.damage = std::min<std::int64_t>(ledger.damage, 997) + 2;
  apply_weather(hit, ledger, FormulaPart::final);
  const Ratio types{static_cast<int>(4 * hit.effectiveness), 4};
  ledger.damage = std::max<std::int64_t>(1, types.of(ledger.stab.of(ledger.damage)));
  if (!hit.is(MoveRule::flail)) return add_game_boy_rolls(ledger);
  for (int roll = 217; roll <= 255; ++roll) ledger.add_roll(ledger.damage);
}

}  // namespace tuxcalc::pokemon::gen2
