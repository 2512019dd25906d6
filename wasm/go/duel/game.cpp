#include "go/duel/game.hpp"

#include <utility>

namespace tuxcalc::go {
namespace {

using odds::Choice;
using odds::Standing;

/// Both sides, keeping to the plans that they chose.
struct Planned {
  const DuelGame& game;
  std::array<Choice, 2> plans;
  odds::Stride stride;

  void next_turn() { ++stride.turns; }
  void mark(std::uint32_t marks) { stride.marks |= marks; }
  static void see(const Referee::Happening& /*happening*/, const DuelState& /*state*/) {}

  bool shields(DuelState& state, int side, int seen) const {
    game.note_asked_to_shield(state, side);
    return DuelGame::shields(plans[side], seen);
  }
};

}  // namespace

DuelGame::DuelGame(const Referee& referee)
    : referee_(referee),
      tactics_{referee.duelist(0).policy.tactic, referee.duelist(1).policy.tactic},
      // Its catch turns on its HP, and `strongest` looks at its foe's.
      has_cramorant_(referee.is(0, FormChanger::cramorant) || referee.is(1, FormChanger::cramorant)),
      is_hp_always_good_(!has_cramorant_ && tactics_[0] != DuelTactic::strongest &&
                         tactics_[1] != DuelTactic::strongest) {
  const bool has_aegislash = referee.is(0, FormChanger::aegislash) || referee.is(1, FormChanger::aegislash);
  for (const int side : {0, 1}) {
    for (const auto& [move, is_form_move] : referee.duelist(side).charged) {
      least_cost_[side] = std::min(least_cost_[side], move.energy);
      if (has_aegislash || (move.buff_chance > 0 && (move.self.defense < 0 || move.foe.attack > 0))) {
        least_exposing_cost_[side] = std::min(least_exposing_cost_[side], move.energy);
      }
    }
  }
}

/// A fast move now and the wait afterwards is no worse than the other way round, unless the wait keeps a throw in hand
/// for when the foe next chooses, or lets the fast move land on a foe that has exposed itself.
bool DuelGame::may_gain_by_waiting(const State& state, int side) const {
  if (has_cramorant_) return true;
  const SideState& foe = state[1 - side];
  const int turns = referee_.duelist(side).fast.turns;
  if (turns <= std::max<int>(1, foe.busy)) return false;
  if (can_throw(state, side)) return true;
  if (least_exposing_cost_[1 - side] == never) return false;
  const Move& foe_fast = referee_.duelist(1 - side).fast;
  const int landings = (foe.busy > 0 ? 1 : 0) + (2 * turns - 2 - foe.busy) / foe_fast.turns;
  const int gain =
      std::max(foe_fast.energy, referee_.is(1 - side, FormChanger::aegislash) ? Referee::shield_forme_energy : 0);
  return foe.energy + landings * gain >= least_exposing_cost_[1 - side];
}

int DuelGame::hardest_ready(const State& state, int side) const {
  int hardest = fast_action;
  for (int action = 0; action < referee_.charged_count(side); ++action) {
    if (referee_.charged(side, action).energy > state[side].energy) continue;
    if (hardest == fast_action || referee_.damage(state, side, action) > referee_.damage(state, side, hardest))
      hardest = action;
  }
  return hardest;
}

int DuelGame::thriftiest(const State& state, int side) const {
  return odds::place_of_greatest(referee_.charged_count(side), [&](int action) {
    return static_cast<double>(referee_.damage(state, side, action)) /
           std::max(1, referee_.charged(side, action).energy);
  });
}

int DuelGame::fixed_action(const State& state, int side) const {
  const auto once_ready = [&](int action) {
    return is_throw(action) && referee_.charged(side, action).energy > state[side].energy ? fast_action : action;
  };
  if (tactics_[side] == DuelTactic::script) {
    const std::vector<int>& script = referee_.duelist(side).policy.actions;
    return state[side].actions_taken < script.size() ? once_ready(script[state[side].actions_taken]) : fast_action;
  }
  const int hardest = hardest_ready(state, side);
  if (tactics_[side] != DuelTactic::strongest || hardest == fast_action) return hardest;
  return referee_.is_lethal(state, side, hardest) ? hardest : once_ready(thriftiest(state, side));
}

bool DuelGame::fixed_shield(const State& state, int side) const {
  if (tactics_[side] != DuelTactic::script) return tactics_[side] != DuelTactic::no_shields;
  const std::vector<int>& script = referee_.duelist(side).policy.shields;
  return state[side].shields_asked < script.size() && script[state[side].shields_asked] != 0;
}

void DuelGame::note_actions(State& state, Actions actions) const {
  for (const int side : {0, 1}) {
    if (tactics_[side] != DuelTactic::script) continue;
    const std::vector<int>& script = referee_.duelist(side).policy.actions;
    std::uint8_t& taken = state[side].actions_taken;
    if (taken < script.size() && script[taken] == actions[side]) ++taken;
  }
}

void DuelGame::note_asked_to_shield(State& state, int side) const {
  if (tactics_[side] != DuelTactic::script) return;
  if (state[side].shields_asked < referee_.duelist(side).policy.shields.size()) ++state[side].shields_asked;
}

/// What a fair player would do. It only orders the search.
int DuelGame::hunch(const State& state, int side) const {
  const int hardest = hardest_ready(state, side);
  if (hardest == fast_action) return fast_action;
  const SideState& foe = state[1 - side];
  if (foe.shields == 0 && referee_.is_lethal(state, side, hardest)) return hardest;
  if (foe.busy > referee_.duelist(side).fast.turns && state[side].energy < 90) return fast_action;
  const int thrifty = thriftiest(state, side);
  if (referee_.charged(side, thrifty).energy <= state[side].energy) return thrifty;
  const bool is_near_end = state[side].hp <= 2 * referee_.damage(state, 1 - side, fast_action);
  return is_near_end ? hardest : fast_action;
}

/// The bits of a plan that can come into play.
int DuelGame::sights(const State& state, int side, int action) const {
  const int foe = 1 - side;
  if (state[side].shields == 0 || !can_throw(state, foe)) return 0;
  if (!is_throw(action)) return 1 << seen_nothing;
  const std::optional<int> first = referee_.first_to_throw(state);
  int bits = first == side ? 0 : 1 << seen_nothing;
  if (first == foe) return bits;
  const double chance = referee_.charged(side, action).buff_chance;
  for (const bool was_shielded : {false, true}) {
    if (was_shielded && state[foe].shields == 0) continue;
    bits |= 1 << seen_own_throw(was_shielded, false);
    if (chance > 0 && chance < 1) bits |= 1 << seen_own_throw(was_shielded, true);
  }
  return bits;
}

odds::Choices DuelGame::choices(const State& state, int side) const {
  odds::Choices choices;
  const bool is_busy = state[side].busy > 0;
  if (!is_best(side)) {
    const int action = is_busy ? no_action : fixed_action(state, side);
    choices.add(action | (fixed_shield(state, side) ? sights(state, side, action) : 0) << action_bits, action);
    return choices;
  }

  const auto add = [&](int action) {
    const int bits = sights(state, side, action);
    for (int plan = bits;; plan = (plan - 1) & bits) {
      choices.add(action | plan << action_bits, action);
      if (plan == 0) break;
    }
  };
  const int first = is_busy ? no_action : hunch(state, side);
  add(first);
  if (is_busy) return choices;
  if (first != fast_action) add(fast_action);
  for (int action = 0; action < referee_.charged_count(side); ++action) {
    if (action != first && referee_.charged(side, action).energy <= state[side].energy) add(action);
  }
  if (may_gain_by_waiting(state, side)) add(wait_action);
  return choices;
}

std::uint32_t DuelGame::as_played(Choice first, Choice second) {
  const auto part = [](Choice own, Choice other) {
    return static_cast<std::uint32_t>(is_throw(other.move) ? own.code : own.move);
  };
  return part(first, second) << 16 | part(second, first);
}

std::optional<Actions> DuelGame::forced_actions(const State& state) const {
  Actions actions{no_action, no_action};
  for (const int side : {0, 1}) {
    if (state[side].busy > 0) continue;
    if (is_best(side) && (can_throw(state, side) || may_gain_by_waiting(state, side))) return std::nullopt;
    actions[side] = is_best(side) ? fast_action : fixed_action(state, side);
    if (is_throw(actions[side])) return std::nullopt;
  }
  return actions;
}

odds::Stride DuelGame::stride(State& state, Choice first, Choice second, odds::Dice& dice) const {
  Planned trainers{*this, {first, second}, {}};
  for (const int side : {0, 1}) {
    const bool may_be_met = is_best(0) && is_best(1) && can_throw(state, 1 - side);
    if (is_idle(trainers.plans[side]) && may_be_met) trainers.mark(duel_mark::standoff);
  }
  for (std::optional actions = Actions{first.move, second.move}; actions; actions = forced_actions(state)) {
    note_actions(state, *actions);
    trainers.stride.standing = referee_.play(state, *actions, trainers, dice);
    if (odds::is_over(trainers.stride.standing)) break;
  }
  return trainers.stride;
}

odds::Reserves<DuelState> DuelGame::reserves(State state) const {
  if (!is_hp_always_good_) return {state, {}};
  const std::array hp{std::exchange(state[0].hp, 0), std::exchange(state[1].hp, 0)};
  return {state, hp};
}

/// Nobody heals.
odds::Range DuelGame::limits(const State& state) const {
  State worst = state;
  State best = state;
  worst[0].hp = best[1].hp = 0;
  return {odds::value_of(Standing::lose, margin(worst)), odds::value_of(Standing::win, margin(best))};
}

/// When the time is up, the greater share of HP wins.
Standing DuelGame::deadlock(const State& state) const {
  const int lead = state[0].hp * referee_.full_hp(1) - state[1].hp * referee_.full_hp(0);
  return lead > 0 ? Standing::win : lead < 0 ? Standing::lose : Standing::draw;
}

}  // namespace tuxcalc::go
