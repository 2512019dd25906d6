#include "pokemon/early/common.hpp"
#include "pokemon/gen1/rules.hpp"

namespace tuxcalc::pokemon::gen1 {

using namespace early;

void work_out(const Hit& hit, Ledger& ledger) {
  if (hit.is_critical) {
    // It doubles the level, and ignores every stage, even those that would help.
    ledger.level *= 2;
    ledger.attack_term.stage = ledger.defence_term.stage = 0;
    ledger.is_burned = false;
  } else {
    ledger.attack = game_boy_staged(ledger.attack, ledger.attack_term.stage);
    ledger.defence = game_boy_staged(ledger.defence, ledger.defence_term.stage);
    if (ledger.is_burned) ledger.attack /= 2;
    ledger.apply(is_screened(hit), FormulaPart::defence, Cause::screen, doubled);
  }
  fit_into_bytes(ledger);
  ledger.apply(hit.has(Flag::self_destructs), FormulaPart::defence, Cause::move, halved);

  ledger.base = game_boy_base(ledger.level, ledger.power, ledger.attack, ledger.defence);
  // Game bug: a weak hit that both types resist rounds to 0, and then deals nothing.
  ledger.damage = with_types(ledger.stab.of(std::min<std::int64_t>(ledger.base, 997) + 2), type_ratios(hit));
  add_game_boy_rolls(ledger);
}

}  // namespace tuxcalc::pokemon::gen1
