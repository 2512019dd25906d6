#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "go/duel/duel.hpp"
#include "odds/game.hpp"

namespace tuxcalc::go {

struct SideState {
  std::uint16_t hp;
  std::uint8_t energy;
  std::uint8_t shields;
  std::int8_t attack_stage;
  std::int8_t defense_stage;
  std::uint8_t busy;  ///< The turns until its fast move lands, counting the next.
  std::uint8_t form;
  std::uint8_t actions_taken;  ///< Of its script.
  std::uint8_t shields_asked;
};

using DuelState = std::array<SideState, 2>;
using Actions = std::array<int, 2>;

/// The action of a side whose fast move is under way.
inline constexpr int no_action = action_count;

constexpr bool is_throw(int action) { return action < fast_action; }

/// All that a defender has seen of this turn when it is asked to shield: nothing, or how its own throw went.
inline constexpr int seen_nothing = 0;
constexpr int seen_own_throw(bool was_shielded, bool changed_stages) {
  return 1 + (was_shielded ? 1 : 0) + (changed_stages ? 2 : 0);
}

/// Flags of what a turn rested on.
namespace duel_mark {
inline constexpr std::uint32_t charged_before_fast = 1, lost_fast_move = 2, shielded_move_is_seen = 4,
                               shield_damage = 8, priority_tie = 16, standoff = 32;
}

/// The rules of one trainer battle. Its `trainers` say whether `shields(side, seen)`, are told `see(event, state)`, and
/// count `next_turn()`.
class Referee {
 public:
  struct Happening {
    DuelEventKind kind;
    int side;
    int action = 0;
    int damage = 0;
    bool is_shielded = false;
  };

  explicit Referee(const Duel& duel);

  DuelState start() const;
  const Duelist& duelist(int side) const { return duel_.sides[side]; }
  int full_hp(int side) const { return full_hp_[side]; }
  int charged_count(int side) const { return static_cast<int>(duelist(side).charged.size()); }
  const Move& charged(int side, int action) const { return duelist(side).charged[action].move; }

  /// The side whose charged move goes first, or nothing in a tie.
  std::optional<int> first_to_throw(const DuelState& state) const {
    const double first = body(0, state[0]).attack;
    const double second = body(1, state[1]).attack;
    return first == second ? std::nullopt : std::optional{first > second ? 0 : 1};
  }

  /// Of a move that is not shielded.
  int damage(const DuelState& state, int side, int action) const {
    const SideState& user = state[side];
    const SideState& target = state[1 - side];
    const int forms = (user.form & 1) * 2 + (target.form & 1);
    std::uint16_t& known = damages_[side][forms][action][user.attack_stage + 4][target.defense_stage + 4];
    if (known == 0) known = work_out_damage(state, side, action);
    return known;
  }

  /// From 0 to 1, for the first side: the battle rating before it is rounded.
  double margin(const DuelState& state) const {
    return 0.5 + state[0].hp * half_shares_[0] - state[1].hp * half_shares_[1];
  }
  int rating(const DuelState& state, int side) const;

  /// Plays one turn, and the pause after it if it has one.
  odds::Standing play(DuelState& state, Actions actions, auto& trainers, odds::Dice& dice) const {
    trainers.next_turn();
    for (const int side : {0, 1}) {
      if (actions[side] == fast_action) state[side].busy = static_cast<std::uint8_t>(duelist(side).fast.turns);
      if (actions[side] == wait_action) trainers.see({DuelEventKind::wait, side, wait_action}, state);
    }
    const bool has_throw = is_throw(actions[0]) || is_throw(actions[1]);
    if (has_throw) throw_all(state, actions, trainers, dice);
    if (both_stand(state)) land_due(state, trainers);
    if (has_throw && both_stand(state)) {
      trainers.next_turn();
      for (SideState& side : state) side.busy = std::min<std::uint8_t>(side.busy, 1);
      land_due(state, trainers);
    }
    if (both_stand(state)) return odds::Standing::next_turn;
    for (const int side : {0, 1}) {
      if (state[side].hp > 0) continue;
      if (state[side].busy > 1 && is_lethal(state, side, fast_action)) trainers.mark(duel_mark::lost_fast_move);
      trainers.see({DuelEventKind::faint, side}, state);
    }
    return odds::standing_of(state[0].hp > 0, state[1].hp > 0);
  }

  bool is_lethal(const DuelState& state, int side, int action) const {
    return damage(state, side, action) >= state[1 - side].hp;
  }

  bool is_in_shield_forme(int side, const SideState& own) const {
    return is(side, FormChanger::aegislash) && own.form == 0;
  }
  bool is(int side, FormChanger changer) const { return duelist(side).changer == changer; }

  static constexpr int shield_forme_energy = 6;

 private:
  static bool both_stand(const DuelState& state) { return state[0].hp > 0 && state[1].hp > 0; }
  static void hurt(SideState& side, int damage) { side.hp = static_cast<std::uint16_t>(std::max(0, side.hp - damage)); }

  static void change(SideState& side, StageChange by) {
    side.attack_stage = static_cast<std::int8_t>(std::clamp(side.attack_stage + by.attack, -4, 4));
    side.defense_stage = static_cast<std::int8_t>(std::clamp(side.defense_stage + by.defense, -4, 4));
  }

  static void take_form(DuelState& state, int side, int form, auto& trainers) {
    if (state[side].form == form) return;
    state[side].form = static_cast<std::uint8_t>(form);
    trainers.see({DuelEventKind::form, side}, state);
  }

  const Body& body(int side, const SideState& own) const { return bodies_[side][own.form & 1]; }
  std::uint16_t work_out_damage(const DuelState& state, int side, int action) const;

  void land_due(DuelState& state, auto& trainers) const {
    for (const int side : {0, 1}) {
      SideState& user = state[side];
      if (user.busy == 0 || --user.busy > 0) continue;
      const int dealt = damage(state, side, fast_action);
      const int gain = is_in_shield_forme(side, user) ? shield_forme_energy : duelist(side).fast.energy;
      hurt(state[1 - side], dealt);
      user.energy = static_cast<std::uint8_t>(std::min(max_duel_energy, user.energy + gain));
      trainers.see({DuelEventKind::fast, side, fast_action, dealt}, state);
    }
  }

  void throw_all(DuelState& state, Actions actions, auto& trainers, odds::Dice& dice) const {
    int first = is_throw(actions[0]) ? 0 : 1;
    const bool is_contested = is_throw(actions[0]) && is_throw(actions[1]);
    if (is_contested) {
      const std::optional<int> faster = first_to_throw(state);
      first = faster ? *faster : dice.pick(2);
      if (!faster) trainers.mark(duel_mark::priority_tie);
      trainers.see({DuelEventKind::priority, first}, state);
    }
    const int second = 1 - first;
    const int due = state[second].busy == 1 ? damage(state, second, fast_action) : 0;
    const bool would_fall = due >= state[first].hp;
    const int seen = throw_one(state, first, actions[first], seen_nothing, trainers, dice);
    if (due > 0 && (would_fall || (state[second].hp > 0 && due != damage(state, second, fast_action)))) {
      trainers.mark(duel_mark::charged_before_fast);
    }
    if (is_contested && both_stand(state)) throw_one(state, second, actions[second], seen, trainers, dice);
  }

  /// Gives what the thrower has then seen.
  int throw_one(DuelState& state, int side, int action, int seen, auto& trainers, odds::Dice& dice) const {
    using enum FormChanger;
    const int foe = 1 - side;
    SideState& user = state[side];
    SideState& target = state[foe];
    const auto& [move, is_form_move] = duelist(side).charged[action];
    if (is(side, aegislash)) take_form(state, side, 1, trainers);

    const bool has_shield = target.shields > 0;
    const bool is_shielded = has_shield && trainers.shields(state, foe, seen);
    if (is_shielded) {
      --target.shields;
      trainers.mark(duel_mark::shield_damage | (charged_count(side) > 1 ? duel_mark::shielded_move_is_seen : 0));
    }
    if (has_shield) trainers.see({is_shielded ? DuelEventKind::shield : DuelEventKind::no_shield, foe}, state);

    const bool breaks_disguise = !is_shielded && is(foe, mimikyu) && target.form == 0;
    const int dealt = is_shielded || breaks_disguise ? 1 : damage(state, side, action);
    user.energy = static_cast<std::uint8_t>(user.energy - move.energy);
    hurt(target, dealt);
    trainers.see({DuelEventKind::charged, side, action, dealt, is_shielded}, state);

    const bool changes_stages = dice.chance(move.buff_chance);
    if (changes_stages) {
      change(user, move.self);
      change(target, move.foe);
    }
    if (move.buff_chance > 0) trainers.see({DuelEventKind::stages, side, action, changes_stages ? 1 : 0}, state);

    if (is_shielded && is(foe, aegislash)) take_form(state, foe, 0, trainers);
    if (breaks_disguise) {
      change(target, {.defense = -1});
      take_form(state, foe, 1, trainers);
    }
    if (is(side, morpeko)) take_form(state, side, 1 - user.form, trainers);
    if (is(side, cramorant) && is_form_move) take_form(state, side, 2 * user.hp > full_hp(side) ? 1 : 2, trainers);
    if (!is_shielded && is(foe, cramorant) && target.form != 0) spit(state, foe, trainers);
    return seen_own_throw(is_shielded, changes_stages && move.buff_chance < 1);
  }

  void spit(DuelState& state, int side, auto& trainers) const {
    const int dealt = 15 * full_hp(1 - side) / 100 + 1;
    hurt(state[1 - side], dealt);
    change(state[1 - side], state[side].form == 1 ? StageChange{.defense = -1} : StageChange{.attack = -2});
    state[side].form = 0;
    trainers.see({DuelEventKind::gulp, side, 0, dealt}, state);
  }

  template <typename T>
  using ByStage = std::array<T, 9>;

  const Duel& duel_;
  std::array<int, 2> full_hp_{};
  std::array<double, 2> half_shares_{};
  std::array<std::array<Body, 2>, 2> bodies_;  ///< By side and form.
  /// By side, both forms, action and both stages; 0 until it is needed.
  mutable std::array<std::array<std::array<ByStage<ByStage<std::uint16_t>>, fast_action + 1>, 4>, 2> damages_{};
};

}  // namespace tuxcalc::go
