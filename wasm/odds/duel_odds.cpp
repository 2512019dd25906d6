#include "odds/duel_odds.hpp"

#include <algorithm>
#include <array>

namespace tuxcalc::odds {

void DuelOdds::settle() {
  const std::array endings{&win, &lose, &draw, &unresolved};
  const auto possible = std::ranges::count_if(endings, [](const double* chance) { return *chance > 0; });
  for (double* chance : endings) *chance = honest_chance(*chance, *chance > 0, possible > 1);

  while (!turns.empty() && turns.back() == 0) turns.pop_back();
  const bool has_one_length = unresolved == 0 && std::ranges::count(turns, 0.0) + 1 == std::ssize(turns);
  if (has_one_length) turns.back() = 1;

  double weighted = 0;
  double ended = 0;
  for (std::size_t index = 0; index < turns.size(); ++index) {
    weighted += turns[index] * static_cast<double>(index + 1);
    ended += turns[index];
  }
  mean_turns = ended > 0 ? weighted / ended : 0;
}

}  // namespace tuxcalc::odds
