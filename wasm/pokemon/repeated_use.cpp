#include "pokemon/repeated_use.hpp"

#include "pokemon/hit/chances.hpp"
#include "pokemon/hit/power.hpp"
#include "pokemon/turn/end_of_turn.hpp"
#include "pokemon/turn/use.hpp"

namespace tuxcalc::pokemon {
namespace {

using odds::copy_state;

std::int16_t& hp_in(State& state) { return state.fighters[1].hp; }

/// Splits a state into its context and the target's HP.
int take_hp(State& state) { return std::exchange(hp_in(state), 0); }

void each_hp(const odds::HpRow& row, auto visit) {
  for (int hp = row.band().least; hp <= row.band().most; ++hp) {
    if (const double chance = row.chance_of(hp); chance > 0) visit(hp, chance);
  }
}

/// Whether it can change the damage of later uses, or the HP that they meet.
bool bears_on_knockout(const Effect& effect) {
  if (effect.chance == 0 || effect.chance == 100) return false;
  const Stages& stages = effect.stages;
  if (effect.on_user) return stages[Stat::atk] != 0 || stages[Stat::spa] != 0;
  return is_any(effect.status, Status::burn, Status::poison, Status::bad_poison) || stages[Stat::def] != 0 ||
         stages[Stat::spd] != 0 || stages[Stat::evasion] != 0;
}

/// Most attacks have no luck that matters, and are spared the states that it would add.
bool has_luck(const PreparedAttack& prepared) {
  const Attack& attack = prepared.attack;
  State state;
  copy_state(state, prepared.opening);
  const Battler user{prepared.battle, state, 0};
  const bool is_lucky =
      std::ranges::any_of(attack.move.effects, bears_on_knockout) ||
      is_any(attack.move.rule, MoveRule::tri_attack, MoveRule::dire_claw) ||
      user.has(Ability::poison_touch, Ability::toxic_chain) ||
      user.foe().has(Ability::marvel_scale, Ability::synchronize, Ability::cheek_pouch, Ability::flame_body);
  if (!is_lucky || !attack.assume.hit || !attack.assume.critical) return is_lucky;
  prepared.battle.heed(Influence::pinned_hit);
  prepared.battle.heed(Influence::pinned_critical);
  return false;
}

}  // namespace

const odds::KnockoutCurve& RepeatedUse::solve(const PreparedAttack& prepared, int uses, odds::Distribution* first_use) {
  prepared_ = &prepared;
  first_use_ = first_use;
  max_hp_ = prepared.max_hp();
  has_luck_ = has_luck(prepared);
  down_ = 0;
  any_down_ = false;
  for (Strike& each : strikes_) each.last_hp = 0;
  for (TurnEnd& each : turn_ends_) each.is_known = false;
  ranged_.emplace(prepared.battle);
  curve_.clear();

  State start;
  copy_state(start, prepared.opening);
  standing_.clear(max_hp_);
  if (const int hp = take_hp(start); hp > 0) {
    standing_.row_of(start).add(hp, 1);
  } else {
    fall(1);
  }

  while (!odds::is_complete(curve_, uses)) {
    if (--allowance < 0 && !curve_.empty()) break;
    const bool is_one_state = standing_.groups().size() == 1 &&
                              standing_.groups()[0].row.band().least == standing_.groups()[0].row.band().most;
    const int hp_before = is_one_state ? standing_.groups()[0].row.band().least : 0;
    if (is_one_state) copy_state(start, standing_.groups()[0].context);

    for (Chances* each : {&missed_, &hitting_, &landed_}) each->clear(max_hp_);
    for (const Group& group : standing_.groups()) aim(group);
    while (!hitting_.empty()) {
      struck_.clear(max_hp_);
      for (const Group& group : hitting_.groups()) {
        if (can_afford(hitting_, group)) strike(group);
      }
      hitting_.clear(max_hp_);
      for (const Group& group : struck_.groups()) go_on(group);
    }
    if (first_use_ != nullptr) std::exchange(first_use_, nullptr)->settle_if_certain();

    standing_.clear(max_hp_);
    for (const Group& group : missed_.groups()) close(group, false);
    for (const Group& group : landed_.groups()) close(group, true);
    curve_.push_back(odds::honest_chance(down_, any_down_, !standing_.empty()));
    if (!any_down_ && has_stalled(start, hp_before))
      curve_.resize(uses == odds::until_possible ? odds::max_uses : uses);
  }
  prepared.battle.unheeded.bits &= ranged_->unheeded.bits;
  return curve_;
}

/// Each state is looked up among the others, and its row convolved.
bool RepeatedUse::can_afford(const Chances& among, const Group& group) {
  const auto [least, most] = group.row.band();
  allowance -= 3 + static_cast<double>(among.groups().size()) / 8 + (most - least) / 32.0;
  return allowance >= 0;
}

bool RepeatedUse::has_stalled(const State& context, int hp) const {
  if (standing_.groups().size() != 1) return false;
  const Group& only = standing_.groups()[0];
  return only.row.band().least == hp && only.row.band().most == hp && odds::is_same(only.context, context);
}

Hit RepeatedUse::hit_in(State& state, int hp) const {
  hp_in(state) = static_cast<std::int16_t>(hp);
  return {prepared_->battle, state, 0, prepared_->attack.move};
}

void RepeatedUse::fall(double chance) {
  down_ += chance;
  any_down_ = true;
  if (first_use_ != nullptr) first_use_->add(prepared_->opening.fighters[1].hp, chance);
}

void RepeatedUse::record(const State& context, int hp, double chance) {
  const int start = prepared_->opening.fighters[1].hp;
  first_use_->add(std::min(start - hp + context.hp_regained, start - 1), chance);
}

void RepeatedUse::aim(const Group& group) {
  State state;
  copy_state(state, group.context);
  begin_use(prepared_->battle, state, prepared_->attack.move);
  const Hit hit = hit_in(state, group.row.band().most);
  const double accuracy = hit.is_stopped() ? 0 : accuracy_of(hit);
  const double lands = hit.is_stopped() ? 0 : odds::chance_unless_pinned(prepared_->attack.assume.hit, accuracy);
  if (lands != accuracy || hit.has(Flag::accuracy_per_hit)) prepared_->battle.heed(Influence::pinned_hit);
  take_hp(state);
  if (lands < 1) missed_.row_of(state).add(group.row, 1 - lands);
  if (first_use_ != nullptr) first_use_->add(0, hit.does_damage() ? 1 - lands : 1);
  if (lands == 0) return;
  before_hit(hit);
  (hit.does_damage() ? hitting_ : landed_).row_of(state).add(group.row, lands);
}

const RepeatedUse::Strike& RepeatedUse::strike_from(const State& context, int hp) {
  Strike& known = strikes_[context.hits_landed];
  if (hp <= known.last_hp && hp >= known.first_hp && odds::is_same(known.from, context)) return known;

  allowance -= 2;
  State state;
  copy_state(state, context);
  Hit hit = hit_in(state, hp);
  copy_state(known.from, context);
  known.last_hp = last_hp_like(hit, hp);
  known.first_hp = last_hp_like(hit, 1) == known.last_hp ? 1 : hp;
  known.outcomes.clear();
  const std::optional<int> shield = shield_cost(hit);
  known.endures = shield ? 0 : chance_to_endure(hit);
  if (shield) known.outcomes.push_back({*shield, 1});
  prepared_->battle.heed(Influence::pinned_critical);
  const double critical = critical_chance(hit, prepared_->attack.assume);
  for (const bool is_critical : {false, true}) {
    const double weight = is_critical ? critical : 1 - critical;
    hit.is_critical = is_critical;
    if (weight > 0 && !shield) Damage{hit}.add_to(known.outcomes, weight, max_hp_);
  }

  if (!has_luck_) {
    known.aftermaths.resize(1);
    known.aftermaths[0].chance = 1;
    note_aftermath(known.aftermaths[0], known.endures > 0, hit, dice_);
    return known;
  }
  known.aftermaths.clear();
  const State before = state;
  paths_.each([&] {
    copy_state(state, before);
    note_aftermath(known.aftermaths.emplace_back(), known.endures > 0, hit, paths_);
    known.aftermaths.back().chance = paths_.weight();
  });
  return known;
}

void RepeatedUse::note_aftermath(Aftermath& noted, bool may_endure, const Hit& hit, odds::Dice& dice) {
  after_hit(hit, dice);
  copy_state(noted.after, hit.user.state);
  take_hp(noted.after);
  if (!may_endure) return;
  endure(hit);
  noted.after_enduring = hit.user.state;
  take_hp(noted.after_enduring);
}

void RepeatedUse::strike(const Group& group) {
  const auto [least, most] = group.row.band();
  for (int from = least; from <= most;) {
    const Strike& known = strike_from(group.context, from);
    const odds::Band band = group.row.occupied({from, std::min(most, known.last_hp)});
    from = group.row.occupied({known.last_hp + 1, most}).least;

    const bool can_survive = band.most > known.outcomes.front().damage;
    odds::HpRow nobody;
    for (const Aftermath& each : known.aftermaths) {
      if (each.chance < 1) {
        scaled_ = known.outcomes;
        for (odds::Outcome& outcome : scaled_) outcome.chance *= each.chance;
      }
      const double fallen = (can_survive ? struck_.row_of(each.after) : nobody)
                                .add_struck(group.row, band, each.chance < 1 ? scaled_ : known.outcomes);
      if (band.least > known.outcomes.back().damage) continue;
      if (known.endures > 0) struck_.row_of(each.after_enduring).add(1, fallen * known.endures);
      if (known.endures < 1) fall(fallen * (1 - known.endures));
    }
  }
}

void RepeatedUse::go_on(const Group& group) {
  State state;
  std::optional<Hit> hit;
  const Attack& attack = prepared_->attack;
  // Most moves hit once, and need not be asked.
  if (attack.move.most_hits > 1 || group.context.fighters[0].ability == Ability::parental_bond ||
      is_early(attack.rules.generation)) {
    copy_state(state, group.context);
    hp_in(state) = static_cast<std::int16_t>(group.row.band().most);
    hit.emplace(prepared_->battle, state, 0, attack.move);
  }
  const double another = hit ? chance_of_another(*hit, state.hits_landed, attack.assume) : 0;
  if (first_use_ != nullptr && another < 1) {
    each_hp(group.row, [&](int hp, double chance) { record(group.context, hp, chance * (1 - another)); });
  }
  if (another < 1) {
    // However many hits it took, the use now ends alike.
    State ended;
    copy_state(ended, group.context);
    ended.hits_landed = 0;
    ended.hp_regained = 0;
    landed_.row_of(ended).add(group.row, 1 - another);
  }
  if (!hit || another == 0) return;
  if (!reacts_at(hit->target, {Trigger::hp_changes, Trigger::is_afflicted}))
    return hitting_.row_of(group.context).add(group.row, another);

  each_hp(group.row, [&](int hp, double chance) {
    allowance -= 0.25;
    copy_state(state, group.context);
    hp_in(state) = static_cast<std::int16_t>(hp);
    react_to_changes(prepared_->battle, state, dice_);
    const int after = take_hp(state);
    state.hp_regained = static_cast<std::int16_t>(state.hp_regained + after - hp);
    hitting_.row_of(state).add(after, chance * another);
  });
}

void RepeatedUse::close(const Group& group, bool has_landed) {
  TurnEnd& turn_end = turn_ends_[int{has_landed}];
  const auto [least, most] = group.row.band();
  if (turn_end.is_known && least >= turn_end.band.least && most <= turn_end.band.most &&
      odds::is_same(turn_end.from, group.context)) {
    return standing_.row_of(turn_end.after).add(group.row, 1);
  }

  // It is played on all the HP that the target could have, so that what is learnt holds for later turns too.
  const int own_hp = group.context.fighters[0].hp;
  paths_.each([&] {
    allowance -= 1;
    State state;
    copy_state(state, group.context);
    hp_in(state) = static_cast<std::int16_t>(max_hp_);
    ranges_.begin({{{own_hp, own_hp}, {1, max_hp_}}});
    // What follows a use does not ask about its damage, so a move such as Super Fang need not split the range.
    ranged_->ranges = nullptr;
    const Hit hit{*ranged_, state, 0, prepared_->attack.move};
    ranged_->ranges = &ranges_;
    finish_use(hit, has_landed, dice_);
    end_turn(*ranged_, state, dice_);

    const odds::Band played = ranges_.source(1);
    const odds::Band band = group.row.occupied({std::max(least, played.least), std::min(most, played.most)});
    const int top = take_hp(state);
    if (band.least > band.most) return;
    if (top == 0) return fall(group.row.total_in(band));
    if (ranges_.is_merged(1)) return standing_.row_of(state).add(top, group.row.total_in(band));
    standing_.row_of(state).add(group.row, band, top - played.most, 1);
    if (top != played.most) return;
    copy_state(turn_end.from, group.context);
    copy_state(turn_end.after, state);
    turn_end.band = played;
    turn_end.is_known = true;
  });
}

}  // namespace tuxcalc::pokemon
