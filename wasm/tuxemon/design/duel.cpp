#include "tuxemon/design/duel.hpp"

#include "odds/duel.hpp"
#include "tuxemon/design/referee.hpp"

namespace tuxcalc::tuxemon::design {

Result<odds::Verdict> solve(const Duel& duel, const odds::Terms& terms) {
  const Rules& rules = duel.rules;
  const auto validate_member = [&](const Duelist& duelist) {
    Checks checks;
    checks.part("", validate(duelist.monster, rules.taste_scope));
    checks.that(rules.chart.knows(duelist.monster.species.types), "species.types", ProblemCode::unsound);
    checks.length(duelist.techniques.size(), max_moves, "moves");
    checks.that(duelist.move_numbers.size() == duelist.techniques.size(), "moves", ProblemCode::unsound);
    for (const Technique& technique : duelist.techniques) checks.part("moves", validate(technique, rules.chart));
    return checks.result();
  };
  const auto has_fighter = [](const auto& party) { return !std::ranges::all_of(party, &Duelist::is_fainted); };

  Checks checks;
  checks.part("", validate(rules)).part("field", validate(duel.multipliers));
  checks.part("a", validate_party(duel.a, validate_member)).part("b", validate_party(duel.b, validate_member));
  checks.that(has_fighter(duel.a), "a", ProblemCode::all_fainted)
      .that(has_fighter(duel.b), "b", ProblemCode::all_fainted);
  if (checks.failed() || checks.part("", validate(terms, {move_count(duel.a), move_count(duel.b)})).failed()) {
    return checks.failure();
  }

  Referee referee{duel, terms.policies};
  return odds::duel(referee, terms);
}

}  // namespace tuxcalc::tuxemon::design
