#include "tuxemon/game/battle/choice.hpp"

#include <algorithm>
#include <tuple>

namespace tuxcalc::tuxemon::game {
namespace {

class Chooser {
 public:
  Chooser(const Battle& battle, State& state, odds::Dice& dice, Side side)
      : battle_{battle},
        state_{state},
        own_{state[side]},
        techniques_{battle.fighter(side).techniques},
        dice_{dice},
        side_{side} {}

  Action by_policy(const odds::Policy& policy) {
    if (policy.opening && !std::exchange(own_.has_opened, true) && is_ready(*policy.opening))
      return in_slot(*policy.opening);
    int slot = none;
    if (policy.tactic == odds::Tactic::random) slot = random_ready(none);
    if (policy.tactic == odds::Tactic::order) slot = next_ready(policy.order);
    if (slot == none) slot = strongest_ready();
    return slot == none ? Action{&battle_.matchup().spares.front()} : in_slot(slot);
  }

  /// With nothing to pick from, the turn is lost.
  Action in_confusion() {
    const int slot = random_ready(own_.status);
    return slot == none ? Action{} : in_slot(slot);
  }

 private:
  Action in_slot(int slot) const { return {&techniques_[slot], slot}; }

  bool is_ready(int slot) const {
    const Technique& technique = techniques_[slot];
    // The game tests a technique's conditions on the monster that it is aimed at.
    const Id status = state_[technique.targets.foe ? foe_of(side_) : side_].status;
    const bool is_barred = std::ranges::find(technique.barred_by, int{status}) != technique.barred_by.end();
    return own_.cooldowns[slot] == 0 && !is_barred &&
           (technique.needs_status == none || technique.needs_status == status);
  }

  int random_ready(Id unless_it_gives) {
    const auto is_excluded = [&](const Effect& effect) {
      return effect.kind == EffectKind::give && effect.subject == unless_it_gives;
    };
    std::array<int, max_moves> ready{};
    int count = 0;
    for (int slot = 0; slot < std::ssize(techniques_); ++slot) {
      if (is_ready(slot) && std::ranges::none_of(techniques_[slot].effects, is_excluded)) ready[count++] = slot;
    }
    return count == 0 ? none : ready[dice_.pick(count)];
  }

  int next_ready(const std::vector<int>& order) {
    const auto length = static_cast<int>(order.size());
    for (int skipped = 0; skipped < length; ++skipped) {
      const int place = (own_.place_in_order + skipped) % length;
      if (!is_ready(order[place])) continue;
      own_.place_in_order = static_cast<std::int8_t>((place + 1) % length);
      return order[place];
    }
    return none;
  }

  int strongest_ready() const {
    int best = none;
    double best_strength = 0;
    for (int slot = 0; slot < std::ssize(techniques_); ++slot) {
      if (!is_ready(slot)) continue;
      const double each = strength(techniques_[slot]);
      if (best == none || each > best_strength) std::tie(best, best_strength) = std::pair{slot, each};
    }
    return best;
  }

  /// The mean damage that one use deals the foe, less what it costs the user.
  double strength(const Technique& technique, bool is_return = false) const {
    const Side foe = foe_of(side_);
    const double lands = std::clamp(technique.accuracy, 0.0, 1.0);
    Types types = technique.types;
    const auto figure = [&] {
      const double power = battle_.hampered(state_, side_, technique.range, technique.power);
      return damage_of(battle_.strike(state_, side_, foe, technique.range, types, power));
    };
    const int aim = int{technique.targets.foe} - int{technique.targets.user};

    double total = 0;
    for (const Effect& effect : technique.effects) {
      switch (effect.kind) {
        case EffectKind::damage: total += aim * lands * figure(); break;
        case EffectKind::splash: total += aim * mean_splash(figure(), lands, truncate(effect.amount)); break;
        case EffectKind::multiattack: total += aim * mean_strikes(lands, truncate(effect.amount)) * figure(); break;
        case EffectKind::money: total -= (1 - lands) * figure(); break;
        case EffectKind::move_type: types = state_[effect.who.user ? side_ : foe].types; break;
        case EffectKind::sacrifice: total -= battle_.max_hp(side_); break;
        case EffectKind::prop_damage:
          total += (int{effect.who.foe} - int{effect.who.user}) * lands * truncate(battle_.max_hp(foe) * effect.amount);
          break;
        case EffectKind::disappear:
          if (!is_return) total += strength(battle_.matchup().spares[effect.subject], true);
          break;
        default: break;
      }
    }
    return total;
  }

  static double mean_splash(int full, double lands, int divisor) {
    const int on_a_miss = full / divisor;
    return lands * full + (1 - lands) * on_a_miss;
  }

  static double mean_strikes(double lands, int most) {
    double mean = 0;
    for (; most > 0; --most) mean = lands * (1 + mean);
    return mean;
  }

  const Battle& battle_;
  const State& state_;
  Condition& own_;
  const std::vector<Technique>& techniques_;
  odds::Dice& dice_;
  Side side_;
};

}  // namespace

Action choose(const Battle& battle, State& state, Round& round, odds::Dice& dice, Side side,
              const odds::Policy& policy) {
  Condition& own = state[side];
  if (own.has_vanished()) return {&battle.matchup().spares[own.returns_with]};

  Chooser chooser{battle, state, dice, side};
  const Status& status = battle.status(own.status);
  switch (status.behaviour) {
    case Behaviour::noddingoff:
      if (++own.status_rounds >= status.duration || dice.chance(status.chance)) round.clear_status(side);
      return {};
    case Behaviour::flinching:
      if (!dice.chance(status.chance)) break;
      round.clear_status(side);
      return {};
    case Behaviour::wild:
      if (!dice.chance(status.chance)) break;
      round.change_hp(side, -status_amount(status, battle.max_hp(side), own.types));
      return {};
    case Behaviour::confused:
      if (dice.chance(status.chance)) return chooser.in_confusion();
      break;
    default: break;
  }
  const Action action = chooser.by_policy(policy);
  round.charm(side, *action.technique);
  return action;
}

}  // namespace tuxcalc::tuxemon::game
