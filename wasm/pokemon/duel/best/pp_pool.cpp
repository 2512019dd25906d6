#include "pokemon/duel/best/pp_pool.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace tuxcalc::pokemon {
namespace {

constexpr int plenty_of_uses = 16;
/// A turn costs up to 2, and the rules may ask about a move that has less than 2 left.
constexpr int reserve = 3;
/// So that a total fits a byte.
constexpr int most_pooled = 64;

}  // namespace

PpPool::PpPool(const Referee& referee) {
  if (referee.saps_pp() || referee.reads_all_pp()) return;
  const State start = referee.start();
  for (const int side : {0, 1}) {
    const int cost = start.fighters[1 - side].ability == Ability::pressure ? 2 : 1;
    const std::vector<Move>& moves = referee.duelist(start, side).moves;
    int least = most_pooled;
    for (int slot = 0; slot < std::ssize(moves); ++slot) {
      if (moves[slot].pp < cost * plenty_of_uses) continue;
      slots_[side] |= 1U << slot;
      least = std::min(least, moves[slot].pp);
    }
    if (std::has_single_bit(slots_[side])) slots_[side] = 0;
    limits_[side] = least - reserve;
  }
}

Moment PpPool::pooled(Moment moment) const {
  for (const int side : {0, 1}) {
    if (slots_[side] == 0) continue;
    int total = 0;
    for (unsigned left = slots_[side]; left != 0; left &= left - 1) {
      total += std::exchange(moment.pp_used[side][std::countr_zero(left)], 0);
    }
    moment.pp_used[side][std::countr_zero(slots_[side])] = static_cast<std::uint8_t>(std::min(total, most_pooled));
  }
  return moment;
}

bool PpPool::is_spent(const Moment& pooled) const {
  const auto is_spent_by = [&](int side) {
    return slots_[side] != 0 && pooled.pp_used[side][std::countr_zero(slots_[side])] >= limits_[side];
  };
  return is_spent_by(0) || is_spent_by(1);
}

}  // namespace tuxcalc::pokemon
