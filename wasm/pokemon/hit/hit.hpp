#pragma once

#include "pokemon/battler.hpp"
#include "pokemon/move.hpp"

namespace tuxcalc::pokemon {

/// Why a hit is changed or stopped.
enum class Cause : std::uint8_t {
  none,
  move,
  type,
  user_ability,
  target_ability,
  user_item,
  target_item,
  weather,
  terrain,
  spread,
  protect,
  screen,
  helping_hand,
  charge,
  aura,
  ruin,
  ally
};

/// One hit of a move, with all that is settled before its damage.
struct Hit {
  Hit(const Battle& battle, State& state, int side, const Move& used);

  Battler user;
  Battler target;
  const Move& move;
  Type type;
  Category category;
  int priority;
  bool makes_contact = false;
  bool is_spread = false;
  bool is_converted = false;  ///< By Pixilate or its kin.
  bool is_critical = false;
  double matchup = 1;  ///< From the types alone.
  double effectiveness = 1;
  Cause stopped_by = Cause::none;
  int power = 0;  ///< Before modifiers.

  bool is(std::same_as<MoveRule> auto... move_rules) const { return is_any(move.rule, move_rules...); }
  bool is(std::same_as<Type> auto... types) const { return is_any(type, types...); }
  bool has(Flag flag) const { return move.flags.has(flag); }
  bool is_powered() const { return move.powered_as.has_value(); }
  bool is_z_move() const { return is_powered() && !user.is_dynamaxed(); }
  bool is_physical() const { return category == Category::physical; }
  bool hits_defence() const { return is_physical() || has(Flag::hits_defence); }
  bool is_stopped() const { return stopped_by != Cause::none; }
  bool does_damage() const { return category != Category::status && !is_stopped(); }
  bool moves_first() const;
  int index() const { return user.state.hits_landed; }
  bool meets_substitute() const;
  bool is_doubled_by_parent() const;
  /// Whether the games count it as having an effect that Sheer Force trades for power.
  bool has_secondary() const {
    return has(Flag::has_secondary) || (is(MoveRule::nature_power) && user.generation() > 5);
  }
};

int priority_of(const Battler& user, const Move& move);

}  // namespace tuxcalc::pokemon
