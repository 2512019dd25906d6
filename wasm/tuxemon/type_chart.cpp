#include "tuxemon/type_chart.hpp"

#include <algorithm>

namespace tuxcalc::tuxemon {

bool TypeChart::knows(Types types) const {
  return std::ranges::all_of(types, [this](Element element) { return element >= no_element && element < size; });
}

Result<void> TypeChart::validate(Types attack, Types defence) const {
  Checks checks;
  if (checks.range(size, 0, max_elements, "size").failed()) return checks.failure();
  checks.that(std::ssize(entries) == size * size, "entries", ProblemCode::unsound);
  for (const double entry : entries) checks.range(entry, 0, max_chart_entry, "entries");
  return checks.that(knows(attack) && knows(defence), "types", ProblemCode::unsound).result();
}

}  // namespace tuxcalc::tuxemon
