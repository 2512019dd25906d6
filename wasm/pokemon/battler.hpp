#pragma once

#include <forward_list>
#include <vector>
#include "odds/hp_ranges.hpp"
#include "pokemon/early/era.hpp"
#include "pokemon/field.hpp"
#include "pokemon/influence.hpp"
#include "pokemon/monster.hpp"
#include "pokemon/state.hpp"

namespace tuxcalc::pokemon {

/// A Z-Move or a Max Move, made once for each move and type that it comes from.
struct PoweredMove {
  const Move* from;
  const Move* model;
  Move move;
};

/// Whether this program plays duels. A light wasm module defines it as false, so that the linker drops the rules that
/// only a duel asks for. Any other program gets the definition in has_duels.cpp.
bool has_duels();

/// What stays the same through a battle.
struct Battle {
  Battle(Rules rules, const Field& field, const Monster& first, const Monster& second, bool is_duel);

  /// A lone attack knows nothing of the foe's moves, so it holds the attacker's HP as it is.
  bool is_duel() const { return has_duels() && !is_lone_attack; }

  /// A light module saves the bytes, and has every influence tried.
  void heed(Influence influence) const {
    if (has_duels()) unheeded.set(influence, false);
  }

  Rules rules;
  const Field& field;
  std::array<const Monster*, 2> monsters;
  std::array<Stats, 2> stats;        ///< After the Power Trick that the field sets.
  std::array<Stats, 2> other_stats;  ///< In its other form.
  bool is_lone_attack;
  /// In a duel, a state's HP stands for a range.
  odds::HpRanges* ranges = nullptr;
  int pinned_hits = 0;  ///< For generation 1, where the hits of a use are worked out together.
  mutable std::forward_list<PoweredMove> powered_moves;
  mutable std::vector<Stats> stat_lines;  ///< What moves have made of a side's stats. A state holds only a place here.
  EnumSet<Memory> remembers{};
  mutable EnumSet<Influence> unheeded{};  ///< Without any of these, all that has been played would have gone alike.
};

/// One side of a battle, as the rules ask about it.
class Battler {
 public:
  Battler(const Battle& whole, State& moment, int which)
      : battle{whole}, state{moment}, now{moment.fighters[which]}, monster{*whole.monsters[which]}, side{which} {}

  const Battle& battle;
  State& state;
  Fighter& now;
  const Monster& monster;
  int side;
  bool is_ability_ignored = false;

  Battler foe() const { return {battle, state, 1 - side}; }
  int generation() const { return battle.rules.generation; }
  bool is_early() const { return pokemon::is_early(generation()); }
  bool is_in_champions() const { return battle.rules.formula == Formula::champions; }

  /// A rule that acts on this as it would not on `none` must call `heed_ability`.
  Ability ability() const { return is_ability_ignored ? Ability::none : now.ability; }
  /// Hands `matters` back.
  bool heed_ability(bool matters = true) const {
    if (matters) battle.heed(ability_influence(side));
    return matters;
  }
  bool has(std::same_as<Ability> auto... abilities) const { return heed_ability(is_any(ability(), abilities...)); }
  bool has(std::same_as<Status> auto... statuses) const { return is_any(now.status, statuses...); }
  bool has(Volatile condition) const { return now.volatiles.has(condition); }
  bool has(Mark mark) const { return now.marks.flags.has(mark); }
  bool has(Count count) const { return now.marks[count] > 0; }
  void mark(Mark mark, bool is_on = true) const { now.marks.flags.set(mark, is_on); }
  bool has(SideCondition condition) const { return battle.field.sides[side].conditions.has(condition); }
  bool holds(std::same_as<Item> auto... items) const { return is_any(now.item, items...); }
  bool under(FieldCondition condition) const { return battle.field.conditions.has(condition); }
  bool under(std::same_as<Weather> auto... weathers) const { return is_any(weather(), weathers...); }
  bool on(Terrain terrain) const { return state.terrain == terrain && is_grounded(); }

  /// The figures of the item that it holds or held.
  const HeldItem& item() const { return *(has(Mark::foreign_item) ? battle.monsters[1 - side] : &monster)->item; }
  bool holds_berry() const { return has(Volatile::holds_item) && item().gift_power > 0; }
  const Species& species() const {
    const Monster& body = has(Volatile::transformed) ? *battle.monsters[1 - side] : monster;
    return has(Mark::other_form) ? *body.other_form : body.species;
  }
  Gender gender() const { return monster.gender.value_or(monster.species.usual_gender); }

  /// The type that it has Terastallized to, before the battle or in it; `none` if it has not.
  Type tera() const { return has(Volatile::terastallized) ? monster.tera_type : monster.tera; }
  bool has_tera_form() const { return monster.other_form && comes_with_tera(monster.other_form->first_ability); }
  /// Terapagos never spends its boost.
  bool has_stellar_boost() const {
    return tera() == Type::stellar && (has(Volatile::stellar_boost) || is(Form::stellar_terapagos));
  }
  /// Its types as a target: a Tera type replaces its own, unless it is Stellar.
  Types types() const { return is_any(tera(), Type::none, Type::stellar) ? now.types : Types{tera()}; }
  bool is(std::same_as<Type> auto... wanted) const { return (contains(types(), wanted) || ...); }
  bool is(Form form) const { return species().form == form; }

  bool is_dynamaxed() const { return now.dynamax_turns > 0; }
  /// Dynamax doubles HP, but for Shedinja's. Whatever heals or hurts by a share still goes by the usual maximum.
  int hp_scale() const { return is_dynamaxed() && monster.species.base[Stat::hp] > 1 ? 2 : 1; }
  int usual_max_hp() const { return own_stats()[Stat::hp]; }
  int usual_hp() const { return (hp() + hp_scale() - 1) / hp_scale(); }
  int max_hp() const { return usual_max_hp() * hp_scale(); }
  bool stands() const { return now.hp > 0; }
  /// Rules ask about HP through these, since a duel plays a range of it at once. `hp()` is the slow one.
  bool has_at_most(int hp) const;
  int hp() const;
  void set_hp(int hp) const;
  bool is_unhurt() const { return !has_at_most(max_hp() - 1); }
  bool is_at_most(int one_in) const { return has_at_most(max_hp() / one_in); }
  bool is_poisoned() const { return has(Status::poison, Status::bad_poison); }
  bool is_asleep() const { return has(Status::sleep) || has(Ability::comatose); }
  bool is_in_sun() const { return under(Weather::sun, Weather::harsh_sunshine); }
  bool is_in_rain() const { return under(Weather::rain, Weather::heavy_rain); }
  bool is_in_snow() const { return under(Weather::hail, Weather::snow); }
  bool is_identified() const { return has(SideCondition::foresight) || has(Mark::identified); }

  const Stats& own_stats() const { return (has(Mark::other_form) ? battle.other_stats : battle.stats)[side]; }
  /// As Transform, Power Split and their kin have left them.
  const Stats& stored_stats() const {
    return state.stat_lines[side] == 0 ? own_stats() : battle.stat_lines[state.stat_lines[side] - 1];
  }
  void store(const Stats& stats) const;
  int raw(Stat stat) const;
  bool is_lowered_by_nature(Stat stat) const;
  int stat(Stat stat) const;
  /// Download and Shell Side Arm see through Wonder Room.
  int true_defence(Stat defence) const;

  Weather weather() const;
  bool is_grounded() const;
  bool can_use_item() const;
  bool can_eat_berries() const;
  int speed() const;
  int weight() const;
  int raised_stages() const;
};

/// The side that acts first when priority is equal; empty for a tie.
std::optional<int> faster_side(const Battle& battle, State& state);

}  // namespace tuxcalc::pokemon
