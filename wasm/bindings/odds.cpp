#include "bindings/odds.hpp"

#include "odds/summary.hpp"

using namespace emscripten;
using namespace tuxcalc;
using namespace tuxcalc::bindings;
using namespace tuxcalc::odds;

EMSCRIPTEN_BINDINGS(attacks) {
  register_type<Distribution>("{ least: number, chances: number[], mean: number }");

  value_object<Span>("Span").field("min", &Span::min).field("max", &Span::max);
  register_optional<Span>();

  value_object<Assume>("Assume")
      .field("hit", &Assume::hit)
      .field("critical", &Assume::critical)
      .field("hits", &Assume::hits);

  value_object<AttackOdds>("AttackOdds")
      .field("hit", &AttackOdds::hit)
      .field("critical", &AttackOdds::critical)
      .field("outcomes", &AttackOdds::outcomes)
      .field("knockout", &AttackOdds::knockout);

  value_object<AttackSummary>("AttackSummary")
      .field("min", &AttackSummary::min)
      .field("max", &AttackSummary::max)
      .field("uses", &AttackSummary::uses)
      .field("chance", &AttackSummary::chance)
      .field("maxHp", &AttackSummary::max_hp);
  register_result<AttackSummary>("AttackSummary");
}

EMSCRIPTEN_BINDINGS(duels) {
  register_enum<Tactic>();
  value_object<Policy>("Policy")
      .field("tactic", &Policy::tactic)
      .field("order", &Policy::order)
      .field("opening", &Policy::opening);

  value_object<DuelOdds>("DuelOdds")
      .field("win", &DuelOdds::win)
      .field("lose", &DuelOdds::lose)
      .field("draw", &DuelOdds::draw)
      .field("unresolved", &DuelOdds::unresolved)
      .field("turns", &DuelOdds::turns)
      .field("meanTurns", &DuelOdds::mean_turns);
  register_result<DuelOdds>("DuelOdds");
}
