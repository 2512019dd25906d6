#include <algorithm>

#include "tuxemon/game/battle/round.hpp"

// Each effect gives the HP that it moved (0 if it moves none), or nothing if it did not act.

namespace tuxcalc::tuxemon::game {
namespace {

constexpr int max_raised_cooldown = 10;
constexpr int max_foreseen_copies = 100;

std::optional<int> acted_if(bool acted) { return acted ? std::optional{0} : std::nullopt; }

bool is_picked(const Technique& technique, const Effect& effect) {
  switch (effect.kind) {
    case EffectKind::cooldown_of_type: return has_type(technique.types, effect.subject);
    case EffectKind::cooldown_unless_meta: return technique.is_meta != (effect.subject == 1);
    case EffectKind::cooldown_unless_range: return technique.range != static_cast<Range>(effect.subject);
    default: return true;
  }
}

}  // namespace

std::optional<int> Round::apply(Use& use, const Effect& effect) {
  using enum EffectKind;
  Condition& own = state_[use.user];
  const Side foe = foe_of(use.user);
  switch (effect.kind) {
    case nothing: return std::nullopt;
    case splash: {
      const int full = damage_against(use, foe);
      return strike_targets(use, lands(use) ? full : full / truncate(effect.amount));
    }
    case multiattack: return strike_repeatedly(use, truncate(effect.amount));
    case money: {
      // As in the game, a hit earns money and spares the target.
      const int figure = damage_against(use, foe);
      return lands(use) ? std::nullopt : std::optional{hurt(use, use.user, figure)};
    }
    case foresight: {
      if (use.action.slot == none) return std::nullopt;
      std::int8_t& copies = own.foreseen[truncate(effect.amount) - 1][use.action.slot];
      if (copies < max_foreseen_copies) ++copies;
      return 0;
    }
    case disappear:
      if (use.action.slot == none) return std::nullopt;
      own.returns_with = effect.subject;
      return 0;
    case appear: return std::nullopt;
    case move_type: use.types = state_[effect.who.user ? use.user : foe].types; return 0;
    case give:
    case statchange:
    case remove:
    case remove_positive:
    case remove_negative: return takes_hold(use) ? apply_to_each(use, effect) : std::nullopt;
    default: return lands(use) ? apply_on_hit(use, effect) : std::nullopt;
  }
}

std::optional<int> Round::apply_on_hit(Use& use, const Effect& effect) {
  using enum EffectKind;
  switch (effect.kind) {
    case damage: return strike_targets(use);
    case life_share_simple:
    case life_share_weighted:
    case life_share_geometric:
    case life_swap: return share_life(use, effect.kind);
    case switch_type: {
      const int count = battle_.setting().chart.size;
      if (count == 0) return std::nullopt;
      // One draw serves every recipient.
      Effect settled = effect;
      if (effect.subject == any) settled.subject = static_cast<Id>(dice_.pick(count));
      return apply_to_each(use, settled);
    }
    default: return apply_to_each(use, effect);
  }
}

std::optional<int> Round::apply_to_each(const Use& use, const Effect& effect) {
  const Side foe = foe_of(use.user);
  const auto on_user = effect.who.user ? apply_to(use, effect, use.user) : std::nullopt;
  const auto on_foe = effect.who.foe && !use.has_no_foe ? apply_to(use, effect, foe) : std::nullopt;
  return on_foe ? on_foe : on_user;
}

std::optional<int> Round::apply_to(const Use& use, const Effect& effect, Side recipient) {
  using enum EffectKind;
  Condition& own = state_[recipient];
  const Monster& monster = battle_.fighter(recipient).monster;
  const Category category = battle_.status(own.status).category;
  const auto heal = [&](int amount) {
    change_hp(recipient, amount);
    return amount;
  };
  const auto cure_if = [&](bool matches) {
    if (matches) clear_status(recipient);
    return acted_if(matches);
  };

  switch (effect.kind) {
    case give:
      if (!give_status(recipient, effect.subject, use.user)) return std::nullopt;
      return status_amount(battle_.status(effect.subject), battle_.max_hp(recipient), own.types);
    case statchange: change_stages(recipient, use.technique.stat_changes); return 0;
    case remove: return cure_if(own.status != none && (effect.subject == any || effect.subject == own.status));
    case remove_positive: return cure_if(category == Category::positive);
    case remove_negative: return cure_if(category == Category::negative);
    case transfer:
      if (state_[foe_of(recipient)].status != effect.subject) return std::nullopt;
      // The game writes the status in place, so neither the one present nor a held item can stop it.
      clear_status(foe_of(recipient));
      clear_status(recipient);
      own.status = effect.subject;
      own.status_rounds = rounds_on_renewal(battle_.status(effect.subject));
      return 0;
    case healing: return heal(healing_of(monster.level, use.technique.healing_power));
    case prop_healing: return heal(truncate(battle_.max_hp(use.user) * effect.amount));
    case photogenesis: {
      const Field& field = battle_.setting().field;
      const double factor = field.indoors ? 0 : daylight_factor(effect.hours, field.hour, monster.shape.hp);
      return heal(healing_of(monster.level, use.technique.healing_power, factor));
    }
    case prop_damage: {
      const Side chosen = use.technique.targets.foe ? foe_of(use.user) : use.user;
      return hurt(use, recipient, truncate(battle_.max_hp(chosen) * effect.amount));
    }
    case sacrifice: return sacrifice_life(use, recipient, effect.amount);
    case switch_type: return change_type(recipient, effect.subject);
    case reverse: return acted_if(std::exchange(own.types, monster.types) != monster.types);
    default: return has_duels() ? change_cooldowns(recipient, effect) : 0;
  }
}

int Round::damage_against(const Use& use, Side target) {
  const Strike strike = battle_.strike(state_, use.user, target, use.technique.range, use.types, use.power);
  if (use.trace != nullptr && target != use.user && !use.trace->strike) use.trace->strike = strike;
  return damage_of(strike);
}

int Round::sacrifice_life(const Use& use, Side target, double share) {
  const int damage = sacrifice_damage(state_[use.user].hp, share);
  if (target == use.user) {
    change_hp(target, -battle_.max_hp(target));
  } else {
    step_hp(HpStep::Kind::sacrifice, target, share);
  }
  return count_dealt(use, target, damage);
}

int Round::hurt(const Use& use, Side target, int damage) {
  change_hp(target, -damage);
  return count_dealt(use, target, damage);
}

int Round::count_dealt(const Use& use, Side target, int damage) {
  if (use.trace != nullptr && target != use.user) use.trace->dealt = truncate(1.0 * use.trace->dealt + damage);
  return damage;
}

int Round::strike_targets(const Use& use, std::optional<int> one_figure) {
  const Side foe = foe_of(use.user);
  const auto figure = [&](Side target) { return one_figure ? *one_figure : damage_against(use, target); };
  int dealt = 0;
  if (use.technique.targets.foe) {
    const bool is_spread = use.technique.is_spread && battle_.setting().field.foes > 1;
    dealt = hurt(use, foe, is_spread ? spread_damage(figure(foe)) : figure(foe));
  }
  if (use.technique.targets.user) hurt(use, use.user, figure(use.user));
  return dealt;
}

std::optional<int> Round::strike_repeatedly(const Use& use, int most_strikes) {
  const odds::Assume& assume = options_.assume;
  std::optional<int> each;
  for (int strike = 0; strike < most_strikes; ++strike) {
    // Every strike draws afresh, and the last draw stays for later effects.
    luck_[use.user] = {};
    const bool is_pinned = assume.hits && assume.hit != false;
    if (is_pinned ? strike >= *assume.hits : !lands(use)) break;
    options_.first_strike_lands = false;
    each = strike_targets(use);
  }
  return each;
}

std::optional<int> Round::share_life(const Use& use, EffectKind method) {
  const Side foe = foe_of(use.user);
  if (!both_stand()) return std::nullopt;
  const int before = state_[foe].hp;
  step_hp(HpStep::Kind::share, use.user, std::to_underlying(method));
  count_dealt(use, foe, std::max(0, before - state_[foe].hp));
  return state_[foe].hp;
}

std::optional<int> Round::change_type(Side side, Id element) {
  const auto chosen = static_cast<Element>(element);
  if (!has_type(state_[side].types, chosen)) state_[side].types = {chosen, no_element};
  return 0;
}

std::optional<int> Round::change_cooldowns(Side side, const Effect& effect) {
  const auto& techniques = battle_.fighter(side).techniques;
  const int added = truncate(effect.amount);
  for (std::size_t slot = 0; slot < techniques.size(); ++slot) {
    if (!is_picked(techniques[slot], effect)) continue;
    std::int8_t& counter = state_[side].cooldowns[slot];
    if (added == 0) {
      counter = static_cast<std::int8_t>(std::max(0, counter - 1));
    } else if (counter <= techniques[slot].recharge) {
      counter = static_cast<std::int8_t>(std::min(max_raised_cooldown, counter + added));
    }
  }
  return 0;
}

void Round::change_stages(Side side, std::span<const StatChange> changes) {
  for (const StatChange& change : changes) {
    if (change.operation != Operation::step || change.stat == Stat::hp) continue;
    std::int8_t& stage = state_[side].stages[change.stat];
    stage = static_cast<std::int8_t>(std::clamp(stage + truncate(change.value), -max_stage, max_stage));
  }
}

}  // namespace tuxcalc::tuxemon::game
