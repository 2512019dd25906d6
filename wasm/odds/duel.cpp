#include "odds/duel.hpp"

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

DuelOdds race(const KnockoutCurve& first, const KnockoutCurve& second, double first_leads) {
  DuelOdds odds;
  double first_before = 0;
  double second_before = 0;
  for (std::size_t turn = 0; turn < std::min(first.size(), second.size()); ++turn) {
    const double first_strikes = first[turn] - first_before;
    const double second_strikes = second[turn] - second_before;
    const double both_would = first_strikes * second_strikes;
    const double win = first_strikes * (1 - second[turn]) + both_would * first_leads;
    const double lose = second_strikes * (1 - first[turn]) + both_would * (1 - first_leads);
    odds.win += win;
    odds.lose += lose;
    odds.turns.push_back(win + lose);
    first_before = first[turn];
    second_before = second[turn];
  }
  odds.unresolved = (1 - first_before) * (1 - second_before);
  odds.settle();
  return odds;
}

bool Policy::fits(int move_count) const {
  const auto is_known = [&](int move) { return move >= 0 && move < move_count; };
  const bool has_order = tactic != Tactic::order || (!order.empty() && order.size() <= max_order_length);
  return has_order && std::ranges::all_of(order, is_known) && (!opening || is_known(*opening));
}

}  // namespace tuxcalc::odds
