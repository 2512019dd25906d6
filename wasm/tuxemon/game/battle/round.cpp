#include "tuxemon/game/battle/round.hpp"

#include <algorithm>

namespace tuxcalc::tuxemon::game {

/// The actions of a round that have yet to run. Like copies share an entry.
class Round::Queue {
 public:
  struct Entry {
    Side side;
    Action action;
    int count;
  };

  void add(Side side, Action action, int count) {
    if (action.technique != nullptr && count > 0) entries_[size_++] = {side, action, count};
  }

  /// Takes the copies that a side foresaw for this round, and brings its later ones a round nearer.
  void add_foreseen(const Battle& battle, State& state, Side side) {
    auto& foreseen = state[side].foreseen;
    const auto& techniques = battle.fighter(side).techniques;
    for (int slot = 0; slot < std::ssize(techniques); ++slot)
      add(side, {&techniques[slot], slot, true}, foreseen[0][slot]);
    foreseen = {foreseen[1], foreseen[2], {}};
  }

  bool empty() const { return size_ == 0; }

  /// Priorities are worked out anew for each action, so a change of speed counts at once.
  Entry take(const Battle& battle, const State& state, odds::Dice& dice) {
    const int index = size_ == 1 ? 0 : fastest(battle, state, dice);
    const Entry taken = entries_[index];
    if (--entries_[index].count == 0) entries_[index] = entries_[--size_];
    return taken;
  }

 private:
  static constexpr int capacity = 2 * (1 + max_techniques);

  int fastest(const Battle& battle, const State& state, odds::Dice& dice) const {
    std::array<int, capacity> priorities{};
    for (int i = 0; i < size_; ++i)
      priorities[i] = battle.priority(state, entries_[i].side, *entries_[i].action.technique);
    const int highest = *std::max_element(priorities.begin(), priorities.begin() + size_);

    int tied = 0;
    for (int i = 0; i < size_; ++i) tied += priorities[i] == highest ? entries_[i].count : 0;
    for (int i = 0;; ++i) {
      if (priorities[i] != highest) continue;
      if (dice.chance(static_cast<double>(entries_[i].count) / tied)) return i;
      tied -= entries_[i].count;
    }
  }

  std::array<Entry, capacity> entries_;
  int size_ = 0;
};

void Round::begin() {
  for (const Side side : both_sides) {
    Condition& own = state_[side];
    for (std::int8_t& cooldown : own.cooldowns) cooldown = static_cast<std::int8_t>(std::max(0, cooldown - 1));
    if (!battle_.fighter(side).item || own.has_used_item) continue;

    const HeldItem& item = battle_.item(side);
    if (const auto& faces = item.opening_statuses; !faces.empty()) {
      give_status(side, static_cast<Id>(faces[dice_.pick(static_cast<int>(faces.size()))]), side);
      own.has_used_item = true;
    } else if (!has_more_hp(side, battle_.max_hp(side) * item.pinch)) {
      change_stages(side, item.pinch_changes);
      own.has_used_item = true;
    }
  }
}

void Round::charm(Side side, const Technique& technique) {
  const Status& status = battle_.status(state_[side].status);
  if (status.behaviour != Behaviour::charmed || !technique.targets.foe) return;
  if (options_.assume.hit || options_.first_strike_lands) return;
  if (dice_.chance(status.chance)) luck_[side] = {1.1, 1.1};
}

void Round::act(std::array<Action, 2> actions) {
  Queue queue;
  for (const Side side : both_sides) {
    queue.add(side, actions[side], 1);
    queue.add_foreseen(battle_, state_, side);
  }
  run(queue);
}

void Round::land_foreseen(Side side) {
  Queue queue;
  queue.add_foreseen(battle_, state_, side);
  run(queue);
}

/// An action by a fainted monster, or aimed at one, is dropped.
void Round::run(Queue& queue) {
  while (!queue.empty() && goes_on()) {
    const auto [side, action, count] = queue.take(battle_, state_, dice_);
    const bool has_target = !action.technique->targets.foe || state_[foe_of(side)].hp > 0;
    if (state_[side].hp > 0 && has_target) perform(side, action);
  }
}

bool Round::goes_on() const {
  return (state_[0].hp > 0 || options_.has_reserves[0]) && (state_[1].hp > 0 || options_.has_reserves[1]);
}

void Round::perform(Side user, Action action) {
  const Technique& technique = *action.technique;
  const Id status_before = state_[user].status;
  double power = battle_.hampered(state_, user, technique.range, technique.power);
  if (action.is_foreseen) {
    power = std::ranges::find(technique.effects, EffectKind::foresight, &Effect::kind)->amount;
  } else if (action.slot != none) {
    state_[user].cooldowns[action.slot] = static_cast<std::int8_t>(technique.recharge);
  } else {
    state_[user].returns_with = none;
  }

  if (has_duels() && options_.deeds != nullptr && !action.is_foreseen) (*options_.deeds)[user] = {true, action.slot};
  Use use{user,
          action,
          technique,
          technique.types,
          power,
          action.is_foreseen ? nullptr : options_.trace,
          state_[foe_of(user)].hp == 0};
  // Against a foe that has vanished the game skips every effect, even those on the user.
  const std::size_t count = state_[foe_of(user)].has_vanished() ? 0 : technique.effects.size();
  for (std::size_t index = 0; index < count; ++index) {
    const std::optional<int> amount = apply(use, technique.effects[index]);
    if (use.trace != nullptr && action.slot != none) use.trace->effects[index] = amount;
  }
  if (state_[user].status == status_before) pass_status(user);
  check_faints();
}

bool Round::lands(const Use& use) {
  const bool hits = draws_a_hit(use);
  if (has_duels() && options_.deeds != nullptr && !use.action.is_foreseen) {
    std::optional<bool>& seen = (*options_.deeds)[use.user].has_landed;
    seen = seen.value_or(hits);
  }
  return hits;
}

bool Round::draws_a_hit(const Use& use) {
  if (options_.assume.hit) return *options_.assume.hit;
  if (options_.first_strike_lands) return true;
  const double accuracy = use.technique.accuracy;
  Luck& luck = luck_[use.user];
  if (accuracy >= luck.at_most) return true;
  if (accuracy <= luck.above) return false;
  const bool hits = dice_.chance((accuracy - luck.above) / (luck.at_most - luck.above));
  (hits ? luck.at_most : luck.above) = accuracy;
  return hits;
}

bool Round::takes_hold(const Use& use) {
  const double potency = battle_.hampered(state_, use.user, use.technique.range, use.technique.potency);
  return lands(use) && dice_.chance(potency);
}

void Round::end() {
  if (!goes_on()) return;
  const auto links_both = [&](Side side) {
    const Behaviour behaviour = battle_.status(state_[side].status).behaviour;
    return (behaviour == Behaviour::lifeleech || behaviour == Behaviour::lifegift) &&
           state_[foe_of(side)].status != none;
  };
  Side first = options_.player.value_or(0);
  if (has_duels() && !options_.player && (links_both(0) || links_both(1))) first = dice_.pick(2);
  tick_status(first);
  tick_status(foe_of(first));
  check_faints();
}

void Round::change_hp(Side side, int amount) { step_hp(HpStep::Kind::change, side, amount); }

bool Round::step_hp(HpStep::Kind kind, Side side, double amount) {
  const HpStep step{kind, side, amount};
  HpPair hp{state_[0].hp, state_[1].hp};
  const bool answer = take_step(step, hp, battle_.max_hp());
  state_[0].hp = hp[0];
  state_[1].hp = hp[1];
  if (has_duels() && options_.watcher != nullptr) options_.watcher->see(step, answer);
  return answer;
}

}  // namespace tuxcalc::tuxemon::game
