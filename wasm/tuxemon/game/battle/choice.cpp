#include "tuxemon/game/battle/choice.hpp"

#include <algorithm>

namespace tuxcalc::tuxemon::game {
namespace {

/// A random ready technique that does not give confusion. With none, the turn is lost.
Action in_confusion(const Battle& battle, const State& state, odds::Dice& dice, Side side) {
  const auto confuses = [&](const Effect& effect) {
    return effect.kind == EffectKind::give && effect.subject == state[side].status;
  };
  const auto& techniques = battle.fighter(side).techniques;
  std::array<int, max_techniques> ready{};
  int count = 0;
  for (int slot = 0; slot < std::ssize(techniques); ++slot) {
    if (is_ready(battle, state, side, slot) && std::ranges::none_of(techniques[slot].effects, confuses)) {
      ready[count++] = slot;
    }
  }
  if (count == 0) return {};
  const int slot = ready[dice.pick(count)];
  return {&techniques[slot], slot};
}

double mean_splash(int full, double lands, int divisor) {
  const int on_a_miss = full / divisor;
  return lands * full + (1 - lands) * on_a_miss;
}

double mean_strikes(double lands, int most) {
  double mean = 0;
  for (; most > 0; --most) mean = lands * (1 + mean);
  return mean;
}

double direct_strength(const Battle& battle, const State& state, Side side, const Technique& technique, int enough) {
  const Side foe = foe_of(side);
  const double lands = std::clamp(technique.accuracy, 0.0, 1.0);
  Types types = technique.types;
  const auto figure = [&] {
    const double power = battle.hampered(state, side, technique.range, technique.power);
    return std::min(enough, damage_of(battle.strike(state, side, foe, technique.range, types, power)));
  };
  const int aim = int{technique.targets.foe} - int{technique.targets.user};

  double total = 0;
  for (const Effect& effect : technique.effects) {
    switch (effect.kind) {
      case EffectKind::damage: total += aim * lands * figure(); break;
      case EffectKind::splash: total += aim * mean_splash(figure(), lands, truncate(effect.amount)); break;
      case EffectKind::multiattack: total += aim * mean_strikes(lands, truncate(effect.amount)) * figure(); break;
      case EffectKind::money: total -= (1 - lands) * figure(); break;
      case EffectKind::move_type: types = state[effect.who.user ? side : foe].types; break;
      case EffectKind::sacrifice: total -= battle.max_hp(side); break;
      case EffectKind::prop_damage:
        total += (int{effect.who.foe} - int{effect.who.user}) * lands * truncate(battle.max_hp(foe) * effect.amount);
        break;
      default: break;
    }
  }
  return total;
}

}  // namespace

bool is_ready(const Battle& battle, const State& state, Side side, int slot) {
  const Technique& technique = battle.fighter(side).techniques[slot];
  // The game tests a technique's conditions on the monster that it is aimed at.
  const Id status = state[technique.targets.foe ? foe_of(side) : side].status;
  const bool is_barred = std::ranges::find(technique.barred_by, int{status}) != technique.barred_by.end();
  return state[side].cooldowns[slot] == 0 && !is_barred &&
         (technique.needs_status == none || technique.needs_status == status);
}

bool has_no_say(const Battle& battle, const State& state, Side side) {
  return state[side].has_vanished() || battle.status(state[side].status).behaviour == Behaviour::noddingoff;
}

bool can_leave(const Battle& battle, const State& state, Side side) {
  return !state[side].has_vanished() && battle.status(state[side].status).behaviour != Behaviour::hampers;
}

Attempt attempt(const Battle& battle, State& state, Round& round, odds::Dice& dice, Side side, Command command) {
  Condition& own = state[side];
  const auto& spares = battle.setting().spares;
  if (own.has_vanished()) return {{&spares[own.returns_with]}, true};

  const Status& status = battle.status(own.status);
  switch (status.behaviour) {
    case Behaviour::noddingoff:
      if (++own.status_rounds == 0) return {{}, true};  // Renewed in the last round, so it cannot wake yet.
      if (own.status_rounds >= status.duration || dice.chance(status.chance)) round.clear_status(side);
      return {{}, true};
    case Behaviour::flinching:
      if (!dice.chance(status.chance)) break;
      round.clear_status(side);
      return {{}, true};
    case Behaviour::wild:
      if (!dice.chance(status.chance)) break;
      round.change_hp(side, -status_amount(status, battle.max_hp(side), own.types));
      return {{}, true};
    case Behaviour::confused:
      if (dice.chance(status.chance)) return {in_confusion(battle, state, dice, side), true};
      break;
    default: break;
  }
  const Action action = command.kind == CommandKind::technique
                            ? Action{&battle.fighter(side).techniques[command.place], command.place}
                            : Action{&spares.front()};
  round.charm(side, *action.technique);
  return {action};
}

double strength(const Battle& battle, const State& state, Side side, const Technique& technique, int enough) {
  double total = direct_strength(battle, state, side, technique, enough);
  for (const Effect& effect : technique.effects) {
    if (effect.kind != EffectKind::disappear) continue;
    total += direct_strength(battle, state, side, battle.setting().spares[effect.subject], enough);
  }
  return total;
}

}  // namespace tuxcalc::tuxemon::game
