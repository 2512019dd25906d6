#include "pokemon/duel/choice.hpp"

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

/// The mean HP that it takes from the foe in a turn, without critical hits that are left to chance.
double strength_of(const Battler& self, const Move& move, std::vector<odds::Outcome>& scratch) {
  Hit hit{self.battle, self.state, self.side, move};
  if (!hit.does_damage() || (hit.is(Special::fake_out) && self.now.turns_in_play > 0)) return 0;
  hit.is_critical = critical_chance(hit) == 1;
  double hits = 0;
  double reached = 1;
  for (int landed = 1; reached > 0; reached *= chance_of_another(hit, landed++)) hits += reached;

  scratch.clear();
  Damage{hit}.add_to(scratch, 1, hit.target.now.hp);
  double mean = 0;
  for (const auto [damage, chance] : scratch) mean += std::min<double>(damage * hits, hit.target.now.hp) * chance;
  const bool knocks_out = mean >= hit.target.now.hp - 1e-9;
  const bool takes_two_turns = needs_to_wind_up(self, move) || (hit.has(Flag::recharge) && !knocks_out);
  const bool is_last_resort = hit.has(Flag::self_destructs) || hit.is(Special::final_gambit);
  return is_last_resort ? 1e-3 : mean * accuracy_of(hit) / (takes_two_turns ? 2 : 1);
}

}  // namespace

int choose_move(const Battler& self, const Duelist& duelist, odds::Dice& dice, std::vector<odds::Outcome>& scratch) {
  Fighter& now = self.now;
  if (self.has(Mark::winding_up) || self.has(Mark::recharging) || now.rampage_turns > 0) return now.move;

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
  if (count == 1) return ready[0];

  // Of moves that do as much, the quicker.
  const auto merit = [&](int slot) {
    return strength_of(self, duelist.moves[slot], scratch) + 1e-6 * priority_of(self, duelist.moves[slot]);
  };
  std::array<double, max_moves> merits{};
  std::ranges::transform(std::span{ready}.first(count), merits.begin(), merit);
  return ready[std::max_element(merits.begin(), merits.begin() + count) - merits.begin()];
}

void commit_to_move(const Battler& self) {
  if (is_choice_locked(self) && self.now.move != struggling) self.now.locked_moves = 1 << self.now.move;
}

bool remembers_move(const Battler& self, const Move& move) {
  const bool is_bound_to_it = self.has(Mark::winding_up) || self.has(Mark::recharging) || self.now.rampage_turns > 0;
  return is_bound_to_it || self.now.streak > 0 || move.flags.has(Flag::cant_use_twice);
}

}  // namespace tuxcalc::pokemon
