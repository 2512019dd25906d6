#include "pokemon/duel/choice.hpp"

#include <span>
#include <tuple>

#include "pokemon/duel/attempt.hpp"
#include "pokemon/hit/chances.hpp"
#include "pokemon/hit/damage.hpp"

namespace tuxcalc::pokemon {
namespace {

bool is_choice_locked(const Battler& self) {
  return self.holds(Item::choice_band, Item::choice_scarf, Item::choice_specs) || self.has(Ability::gorilla_tactics);
}

bool is_ready(const Battler& self, const Move& move, int slot) {
  if (self.now.pp_used[slot] >= move.pp || (move.flags.has(Flag::cant_use_twice) && self.now.move == slot))
    return false;
  if (is_choice_locked(self) && self.now.locked_moves != 0 && self.now.locked_moves != 1 << slot) return false;
  if (move.flags.has(Flag::gravity) && self.under(FieldCondition::gravity)) return false;
  return move.category != Category::status || !self.holds(Item::assault_vest);
}

/// What a move promises, without critical hits that are left to chance.
struct Prospect {
  double mean = 0;  ///< The damage of a use that lands.
  double least = 0;
  double share = 0;  ///< Its accuracy, halved if it takes two turns.
  bool knocks_out = false;
};

Prospect prospect_of(const Battler& self, const Move& move) {
  Hit hit{self.battle, self.state, self.side, move};
  if (!hit.does_damage() || (hit.is(MoveRule::fake_out) && self.now.turns_in_play > 0)) return {};
  if (hit.has(Flag::self_destructs) || hit.is(MoveRule::final_gambit)) return {.mean = 1, .share = 1e-3};
  hit.is_critical = critical_chance(hit) == 1;
  double hits = 0;
  int sure_hits = 0;
  double reached = 1;
  for (int landed = 1; reached > 0; reached *= chance_of_another(hit, landed++)) {
    hits += reached;
    sure_hits += int{reached == 1};
  }

  const auto [least, most] = Damage{hit}.span();
  Prospect prospect{.mean = hits * (least + most) / 2,
                    .least = std::min<double>(sure_hits * least, hit.target.max_hp())};
  prospect.knocks_out = hit.target.has_at_most(static_cast<int>(prospect.least));
  const bool takes_two_turns = needs_to_wind_up(self, move) || (hit.has(Flag::recharge) && !prospect.knocks_out);
  prospect.share = accuracy_of(hit) / (takes_two_turns ? 2 : 1);
  return prospect;
}

/// By mean damage in a turn. Damage past that of a sure knockout counts for nothing, and a tie goes to priority.
int strongest(const Battler& self, const Duelist& duelist, std::span<const int> ready) {
  std::array<Prospect, max_moves> prospects;
  double enough = self.foe().max_hp();
  for (const int slot : ready) {
    prospects[slot] = prospect_of(self, duelist.moves[slot]);
    if (prospects[slot].knocks_out) enough = std::min(enough, prospects[slot].least);
  }
  const auto merit = [&](int slot) {
    const Prospect& prospect = prospects[slot];
    return std::tuple{std::min(prospect.mean, enough) * prospect.share, prospect.knocks_out,
                      priority_of(self, duelist.moves[slot])};
  };
  return *std::ranges::max_element(ready, {}, merit);
}

}  // namespace

int choose_move(const Battler& self, const Duelist& duelist, odds::Dice& dice) {
  Fighter& now = self.now;
  if (self.has(Volatile::winding_up) || self.has(Volatile::recharging) || now.rampage_turns > 0) return now.move;

  std::array<int, max_moves> ready{};
  int count = 0;
  const auto can_use = [&](int slot) { return is_ready(self, duelist.moves[slot], slot); };
  for (int slot = 0; slot < std::ssize(duelist.moves); ++slot) {
    if (can_use(slot)) ready[count++] = slot;
  }
  if (count == 0) return struggling;

  const odds::Policy& policy = duelist.policy;
  if (policy.opening && now.turns_in_play == 0 && can_use(*policy.opening)) return *policy.opening;
  if (policy.tactic == odds::Tactic::random) return ready[dice.pick(count)];
  for (std::size_t tried = 0; policy.tactic == odds::Tactic::order && tried < policy.order.size(); ++tried) {
    const int slot = policy.order[now.place_in_order];
    now.place_in_order = (now.place_in_order + 1) % policy.order.size();
    if (can_use(slot)) return slot;
  }
  return count == 1 ? ready[0] : strongest(self, duelist, std::span{ready}.first(count));
}

void commit_to_move(const Battler& self) {
  if (is_choice_locked(self) && self.now.move != struggling) self.now.locked_moves = 1 << self.now.move;
}

bool remembers_move(const Battler& self, const Move& move) {
  const bool is_bound_to_it =
      self.has(Volatile::winding_up) || self.has(Volatile::recharging) || self.now.rampage_turns > 0;
  return is_bound_to_it || self.now.streak > 0 || move.flags.has(Flag::cant_use_twice);
}

}  // namespace tuxcalc::pokemon
