#include "pokemon/turn/power_up.hpp"

#include <algorithm>
#include "pokemon/turn/changes.hpp"

namespace tuxcalc::pokemon {
namespace {

constexpr int dynamax_turns = 3;
constexpr int scourge_turns = 4;

/// For a move of the user's own; the dex lists the others'.
int usual_power(const Move& move, bool is_max) {
  struct Row {
    int from;
    int power;
  };
  constexpr auto z_moves = std::to_array<Row>({{140, 200},
                                               {130, 195},
                                               {120, 190},
                                               {110, 185},
                                               {100, 180},
                                               {90, 175},
                                               {80, 160},
                                               {70, 140},
                                               {60, 120},
                                               {0, 100}});
  constexpr auto max_moves =
      std::to_array<Row>({{150, 150}, {110, 140}, {75, 130}, {65, 120}, {55, 110}, {45, 100}, {0, 90}});
  const int own = move.power * (!is_max && move.least_hits < move.most_hits ? 3 : 1);
  const auto reaches = [&](const Row& row) { return own >= row.from; };
  if (own == 0) return 100;
  if (!is_max) return std::ranges::find_if(z_moves, reaches)->power;
  // Max Knuckle and Max Ooze raise an attacking stat, so they run from 70 to 100 in place of 90 to 150.
  const int power = std::ranges::find_if(max_moves, reaches)->power;
  return is_any(move.type, Type::fighting, Type::poison) ? power / 2 + 25 : power;
}

/// A Max Move follows any change of type but Liquid Voice's. A Z-Move follows only the weather and items.
Type type_when_powered(const Battler& user, const Move& move) {
  using enum MoveRule;
  if (move.powering && move.powering->type != Type::none) return move.powering->type;
  const bool is_max = user.is_dynamaxed();
  const bool picks = is_any(move.rule, weather_ball, multi_attack, techno_blast) ||
                     (is_max && is_any(move.rule, terrain_pulse, judgment, natural_gift, revelation_dance, aura_wheel));
  if (is_max && user.has(Ability::normalize)) return Type::normal;
  if (!picks && (!is_max || move.type != Type::normal)) return move.type;
  State unpowered = user.state;
  unpowered.fighters[user.side].has_z_move = false;
  unpowered.fighters[user.side].dynamax_turns = 0;
  const auto settled = [&](const Move& plain) { return Hit{user.battle, unpowered, user.side, plain}.type; };
  const Type picked = picks ? settled({.rule = move.rule, .type = move.type}) : move.type;
  // Pixilate and its kin change even a move that picks its own type.
  return is_max && picked == Type::normal ? settled({}) : picked;
}

/// Null if the move stays as it is. A status move is its own model as a Z-Move.
const Move* model_of(const Battler& user, const Move& move) {
  const auto& [is_max, crystal, moves] = *user.monster.power_up;
  const Powering own = move.powering.value_or(Powering{});
  const bool is_status = move.category == Category::status;
  if (!is_max && crystal != Type::none && crystal != (own.type == Type::none ? move.type : own.type)) return nullptr;
  if (!is_max && is_status) return crystal == Type::none ? nullptr : &move;
  const Type type = type_when_powered(user, move);
  const auto found = std::ranges::find_if(moves, [&](const Move& model) {
    if (model.powering && model.powering->signature != 0) return model.powering->signature == own.signature;
    return model.category == Category::status ? is_status : !is_status && model.type == type;
  });
  return found == moves.end() ? nullptr : &*found;
}

Move made_from(const PowerUp& power_up, const Move& model, const Move& move) {
  Move made = model;
  made.pp = move.pp;
  made.powered_as = static_cast<int>(&model == &move ? std::ssize(power_up.moves) : &model - power_up.moves.data());
  if (model.category == Category::status || (model.powering && model.powering->signature != 0)) return made;
  made.category = move.category;
  if (made.power == 0 && move.powering) made.power = move.powering->power;
  if (made.power == 0) made.power = usual_power(move, power_up.is_dynamax);
  return made;
}

}  // namespace

// NOLINTBEGIN(bugprone-return-const-ref-from-parameter): a move outlives its battle, which keeps its address
const Move& powered_form(const Battler& user, const Move& move) {
  if (move.powered_as || move.rule == MoveRule::struggle) return move;
  const Move* model = model_of(user, move);
  if (model == nullptr) return move;
  for (const PoweredMove& known : user.battle.powered_moves) {
    if (known.from == &move && known.model == model) return known.move;
  }
  user.battle.powered_moves.push_front({&move, model, made_from(*user.monster.power_up, *model, move)});
  return user.battle.powered_moves.front().move;
}
// NOLINTEND(bugprone-return-const-ref-from-parameter)

void power_up(const Battler& self) {
  if (!self.monster.power_up) return;
  self.now.has_z_move = !self.monster.power_up->is_dynamax;
  self.now.dynamax_turns = self.now.has_z_move ? 0 : dynamax_turns;
  self.now.hp = static_cast<std::int16_t>(self.now.hp * self.hp_scale());
}

void apply_z_power(const Battler& user, const Move& move) {
  if (!move.powered_as || !move.powering) return;
  const bool is_curse = move.has(Extra::curse);
  if (move.has(Extra::full_heal) || (is_curse && user.is(Type::ghost))) return heal(user, user.max_hp());
  if (move.has(Extra::focus)) user.now.volatiles.set(Volatile::focused);
  for (const Stat stat : staged_stats) {
    std::int8_t& stage = user.now.stages[stat];
    if (move.has(Extra::clear_drops)) stage = std::max<std::int8_t>(0, stage);
    // Neither Contrary nor Simple changes these.
    stage = static_cast<std::int8_t>(std::clamp(stage + move.powering->boosts[stat], -max_stage, max_stage));
  }
}

void finish_powered_use(const Hit& hit, bool has_landed, odds::Dice& dice) {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  user.now.has_z_move = false;
  if (!has_landed || !hit.move.powering) return;
  constexpr std::array ills{Status::paralysis, Status::poison, Status::sleep};
  switch (hit.move.powering->extra) {
    case Extra::scourge:
      if (target.now.scourge_turns == 0 && !target.is(hit.move.type)) target.now.scourge_turns = scourge_turns;
      return;
    case Extra::befuddle: return give_status_by_foe(target, ills[dice.pick(3)]);
    case Extra::stun_shock: return give_status_by_foe(target, ills[dice.pick(2)]);
    case Extra::chi_strike: user.now.critical_boost = std::min(3, user.now.critical_boost + 1); return;
    case Extra::finale: return heal(user, user.max_hp() / 6);
    case Extra::sweetness: return cure(user);
    case Extra::resonance:
      if (user.now.aurora_veil == 0) user.now.aurora_veil = user.holds(Item::light_clay) ? 8 : 5;
      return;
    case Extra::wind_rage:
      target.now.reflect = target.now.light_screen = target.now.aurora_veil = 0;
      return set_terrain(user, Terrain::none);
    default: return;
  }
}

void suffer_scourge(const Battler& self) {
  if (self.now.scourge_turns == 0) return;
  --self.now.scourge_turns;
  take_indirect_damage(self, part_of_hp(self, 6));
}

void count_dynamax_down(const Battler& self) {
  if (self.now.dynamax_turns == 1) self.set_hp(self.usual_hp());
  if (self.is_dynamaxed()) --self.now.dynamax_turns;
}

}  // namespace tuxcalc::pokemon
