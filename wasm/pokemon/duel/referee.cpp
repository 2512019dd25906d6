#include "pokemon/duel/referee.hpp"

#include "pokemon/duel/answers.hpp"
#include "pokemon/duel/attempt.hpp"
#include "pokemon/duel/choice.hpp"
#include "pokemon/duel/order.hpp"
#include "pokemon/duel/tactics.hpp"
#include "pokemon/hit/chances.hpp"
#include "pokemon/hit/damage.hpp"
#include "pokemon/hit/power.hpp"
#include "pokemon/turn/changes.hpp"
#include "pokemon/turn/entry.hpp"
#include "pokemon/turn/move_effects.hpp"
#include "pokemon/turn/power_up.hpp"
#include "pokemon/turn/reactions.hpp"
#include "pokemon/turn/use.hpp"

namespace tuxcalc::pokemon {
namespace {

/// Draws one by halving, which costs few tosses however many there are.
int draw(std::span<const odds::Outcome> outcomes, odds::Dice& dice) {
  const auto total = [](std::span<const odds::Outcome> part) {
    double sum = 0;
    for (const odds::Outcome& each : part) sum += each.chance;
    return sum;
  };
  while (outcomes.size() > 1) {
    const auto lower = outcomes.first(outcomes.size() / 2);
    outcomes = dice.chance(total(lower) / total(outcomes)) ? lower : outcomes.subspan(lower.size());
  }
  return outcomes.front().damage;
}

void pass_turn(State& state) {
  if (Fighter& now = state.fighters[state.actor]; now.volatiles.take(Volatile::instructed)) {
    now.move = std::exchange(state.deferred_move, 0);
    state.actor = 1 - state.actor;
  }
  state.fighters[state.actor].volatiles.set(Volatile::has_moved);
  const bool is_first = state.actor == state.first_to_move;
  state.actor = is_first ? 1 - state.actor : 0;
  state.phase = is_first ? Phase::attempt : Phase::end_turn;
}

/// A rampage lasts 2 or 3 turns, and ends in confusion unless it is cut short.
void keep_rampaging(const Battler& user, bool has_landed, odds::Dice& dice) {
  const int turn = ++user.now.rampage_turns;
  const bool is_over = turn == 3 || (turn == 2 && dice.chance(0.5));
  if (is_over && !user.has(Status::sleep)) confuse(user);
  if (is_over || !has_landed) user.now.rampage_turns = 0;
}

/// It has lost its turn, so the next turn has no move to follow on from.
void break_off(const Battler& user, const Move& move, odds::Dice& dice) {
  if (move.rule == MoveRule::rollout) user.now.rampage_turns = 0;
  if (user.now.rampage_turns > 0 && !user.has(Volatile::in_uproar)) keep_rampaging(user, false, dice);
  user.mark(Mark::move_failed, user.battle.remembers.has(Memory::failure));
  user.now.streak = 0;
  if (!user.has(Volatile::in_uproar)) user.now.move = no_move;
  react_to_changes(user.battle, user.state, dice);
  pass_turn(user.state);
}

/// The target is down, and loses unless the hit has cost its user the rest of its HP at once.
void settle_last_blow(const Hit& hit) {
  NoLuck dice;
  if (hit.user.generation() <= 6) after_hit(hit, dice);
  if (hit.is(MoveRule::mind_blown) && hit.user.has_at_most(recoil_from(hit, 0)))
    hit.user.state.first_to_fall = hit.user.side;
}

/// Before generation 4, Struggle's recoil goes by the damage dealt.
bool struggles_for_own_hp(const Hit& hit) {
  return hit.is(MoveRule::struggle) && (!hit.user.is_early() || hit.user.generation() == 4);
}

void conclude(const Hit& hit, bool has_landed, odds::Dice& dice) {
  const Battler& user = hit.user;
  if (hit.has(Flag::rampages)) keep_rampaging(user, has_landed, dice);
  if (hit.is(MoveRule::rollout)) {
    const bool rolls_on = has_landed && !user.has(Status::sleep) && user.now.rampage_turns < 4;
    user.now.rampage_turns = static_cast<std::uint8_t>(rolls_on ? user.now.rampage_turns + 1 : 0);
  }
  if (has_landed && hit.has(Flag::recharge)) user.now.volatiles.set(Volatile::recharging);
  if (!has_landed && hit.has(Flag::crashes)) take_indirect_damage(user, part_of_hp(user, 2));
  if (hit.is(MoveRule::mind_blown) || (has_landed && struggles_for_own_hp(hit))) lose_hp(user, recoil_from(hit, 0));
  user.mark(Mark::move_failed,
            !has_landed && hit.stopped_by != Cause::protect && user.battle.remembers.has(Memory::failure));
  if (has_landed) apply_tactic(hit, dice);
  finish_use(hit, has_landed, dice);
  // Forgotten now, so that states merge before the other side rolls.
  if (!remembers_move(user, hit.move)) user.now.move = no_move;
  pass_turn(user.state);
}

/// The target uses the move in its user's place.
void bounce(const Hit& hit, odds::Dice& dice) {
  const Hit back{hit.user.battle, hit.user.state, hit.target.side, hit.move};
  if (!back.is_stopped() && dice.chance(accuracy_of(back))) {
    apply_primaries(back, dice);
    apply_tactic(back, dice);
  }
  conclude(hit, false, dice);
}

/// Returns how much of the damage the substitute took.
int strike_decoy(const Battler& target, int damage) {
  const int taken = std::min<int>(damage, target.now.marks.substitute_hp);
  target.now.marks.substitute_hp = static_cast<std::int16_t>(target.now.marks.substitute_hp - taken);
  return taken;
}

/// Copied moves have 5 PP.
Duelist copy_of(const Duelist& foe) {
  Duelist copy{.moves = foe.moves};
  for (Move& move : copy.moves) move.pp = std::min(5, move.pp);
  return copy;
}

}  // namespace

Referee::Referee(const Duel& duel)
    : duel_{duel}, battle_{duel.rules, duel.field, duel.sides[0].monster, duel.sides[1].monster, true} {
  battle_.remembers = memories_for(duel);
  for (const int side : {0, 1}) {
    const Monster& monster = duel.sides[side].monster;
    copies_[side] = copy_of(duel.sides[1 - side]);
    if (monster.ability.value_or(monster.species.first_ability) == Ability::imposter) reads_all_pp_ = true;
    if (monster.item && monster.item->kind == Item::leppa_berry) reads_all_pp_ = true;
    for (const Move& move : duel.sides[side].moves) {
      if (is_any(move.rule, MoveRule::transform, MoveRule::trump_card)) reads_all_pp_ = true;
      if (is_any(move.rule, MoveRule::spite, MoveRule::eerie_spell)) has_spite_ = true;
      if (is_any(move.rule, MoveRule::avalanche, MoveRule::focus_punch)) minds_being_hurt_[side] = true;
    }
  }
}

State Referee::start() const {
  State state = opening_state(battle_);
  state.phase = Phase::enter;
  return state;
}

int Referee::step_of(const State& state) {
  if (state.phase == Phase::choose) return 0;
  if (state.phase == Phase::end_turn) return step_count - 1;
  // A move that Instruct calls for takes the steps of Instruct.
  const bool is_first =
      (state.actor == state.first_to_move) != state.fighters[state.actor].volatiles.has(Volatile::instructed);
  const int within_move =
      state.phase == Phase::attempt ? 0 : 2 * state.hits_landed + (state.phase == Phase::strike ? 1 : 2);
  return 1 + (is_first ? 0 : steps_of_move) + within_move;
}

const Move& Referee::move_of(State& state, int side) const {
  return as_used({battle_, state, side}, move_in(duelist(state, side), state.fighters[side].move));
}

odds::Choices Referee::choices(State& state, int side) const {
  if (state.phase != Phase::choose) return {};
  const Duelist& own = duelist(state, side);
  const odds::Choices usable = usable_moves({battle_, state, side}, own, duelist(state, 1 - side));
  if (!state.fighters[side].volatiles.has(Volatile::transformed) || usable[0].move == odds::Choice::no_move)
    return usable;
  // A policy can name a copied move only if its user came with that move too.
  const std::vector<Move>& known = duel_.sides[side].moves;
  odds::Choices copied;
  for (int place = 0; place < usable.size(); ++place) {
    const int slot = usable[place].code;
    const auto same = std::ranges::find(known, own.moves[slot].identity, &Move::identity);
    copied.add(slot + as_copied, same == known.end() ? max_moves + slot : static_cast<int>(same - known.begin()));
  }
  return copied;
}

int Referee::strongest(State& state, int side, const odds::Choices& choices) const {
  // It judges moves such as Payback by Speed alone, and thinks itself the slower in a tie.
  state.first_to_move = faster_side(battle_, state).value_or(1 - side);
  return strongest_of({battle_, state, side}, duelist(state, side), choices);
}

odds::Step Referee::step(State& state, odds::Choice a, odds::Choice b, odds::Dice& dice) {
  const auto both_stand = [&] { return state.fighters[0].hp > 0 && state.fighters[1].hp > 0; };
  const bool is_entering = state.phase == Phase::enter;
  if (both_stand() && is_entering) {
    // In a tie of Speed, a coin decides whose ability acts first.
    state = opening_state(battle_, dice.pick(2));
  } else if (both_stand() && state.phase == Phase::choose) {
    if (takes_tera(a.code)) terastallize(battler(state, 0));
    if (takes_tera(b.code)) terastallize(battler(state, 1));
    choose(state, {slot_of(a.code), slot_of(b.code)}, dice);
  } else if (both_stand() && state.phase == Phase::attempt) {
    attempt(state, dice);
  } else if (state.phase == Phase::strike) {
    strike(state, dice);
  } else if (both_stand()) {
    state.phase == Phase::react ? react(state, dice) : end(state, dice);
  }
  // The target of Explosion still takes the hit.
  if (state.phase == Phase::strike) return {odds::Standing::mid_turn};
  if (reads_all_pp_ && state.phase != Phase::react) {
    for (const int side : {0, 1}) eat_leppa(battler(state, side));
  }
  if (!both_stand()) return {state.first_to_fall == 1 ? odds::Standing::win : odds::Standing::lose};
  return {state.phase == Phase::choose && !is_entering ? odds::Standing::next_turn : odds::Standing::mid_turn};
}

void Referee::choose(State& state, std::array<int, 2> slots, odds::Dice& dice) const {
  for (const int side : {0, 1}) {
    Fighter& now = state.fighters[side];
    const bool keeps_guard =
        is_guard(move_of(state, side).rule) && is_guard(move_in(duelist(state, side), slots[side]).rule);
    if (slots[side] != now.move && now.turns_in_play > 0 && !keeps_guard) now.streak = 0;
    now.move = static_cast<std::uint8_t>(slots[side]);
  }
  state.actor = state.first_to_move = first_to_move(state, dice);
  state.phase = Phase::attempt;
}

int Referee::first_to_move(State& state, odds::Dice& dice) const {
  return side_to_move_first(battle_, state, {&move_of(state, 0), &move_of(state, 1)}, dice);
}

// NOLINTBEGIN(misc-no-recursion): Instruct has one move made within it, which is never Instruct
void Referee::attempt(State& state, odds::Dice& dice) const {
  const Battler user{battle_, state, state.actor};
  const Move& move = move_of(state, user.side);
  const bool has_wound_up = user.now.volatiles.take(Volatile::winding_up);
  user.mark(Mark::buried, false);
  if (!gets_to_move(user, move, dice) || is_imprisoned(user, move, duelist(state, 1 - user.side)))
    return break_off(user, move, dice);
  commit_to_move(user);

  if (!has_wound_up && user.now.rampage_turns == 0 && user.now.move != struggling) {
    const bool is_pressed = user.foe().has(Ability::pressure) && move.flags.has(Flag::aims_at_foe);
    const int cost = is_pressed ? 2 : 1;
    // PP that cannot run out would only keep states from merging.
    if (move.pp < cost * turns_ || has_spite_ || reads_all_pp_) user.now.pp_used[user.now.move] += cost;
  }
  if (!has_wound_up) before_move(user, move);
  if (!has_wound_up && needs_to_wind_up(user, move)) {
    if (!user.holds(Item::power_herb)) {
      user.now.volatiles.set(Volatile::winding_up);
      user.mark(Mark::buried, is_any(move.rule, MoveRule::dig, MoveRule::dive));
      return pass_turn(state);
    }
    lose_item(user);
  }

  if (move.rule == MoveRule::sleep_talk)
    user.now.move = static_cast<std::uint8_t>(talk_in_sleep(user, duelist(state, user.side), dice));
  launch({battle_, state, user.side, move_of(state, user.side)}, dice);
}

void Referee::launch(const Hit& hit, odds::Dice& dice) const {
  const Battler& user = hit.user;
  State& state = user.state;
  const Move& answer = move_of(state, hit.target.side);
  if (is_bounced(hit)) return bounce(hit, dice);
  if (takes_odd_course(hit, dice)) return pass_turn(state);
  const bool blasts = hit.has(Flag::self_destructs) && hit.does_damage();
  if (blasts && (user.has(Ability::damp) || hit.target.has(Ability::damp))) return pass_turn(state);
  if (hit.has(Flag::self_destructs) && hit.category != Category::status) lose_hp(user, user.max_hp());
  const bool has_landed = lands(hit, dice);
  if (hit.has(Flag::aims_at_foe) && !hit.is_stopped()) user.now.marks.set(Count::micle, 0);
  if (has_landed && (is_guard(hit.move.rule) || hit.is(MoveRule::crafty_shield, MoveRule::mat_block)))
    raise_guard(hit, answer);
  if (has_landed && hit.is(MoveRule::conversion)) convert(user, duelist(state, user.side), dice);
  if (has_landed && hit.is(MoveRule::instruct) &&
      can_be_instructed(hit.target, duelist(state, hit.target.side), answer)) {
    conclude(hit, true, dice);
    return instruct(hit.target, dice);
  }
  if (has_landed && is_gift_by_chance(hit) && dice.chance(0.2)) {
    heal(hit.target, Share{1, 4}.of(hit.target.usual_max_hp()));
    return conclude(hit, false, dice);
  }
  if (hit.is_stopped()) punish_contact(hit, answer);
  if (!has_landed || !hit.does_damage()) return conclude(hit, has_landed, dice);
  if (hit.is(MoveRule::fickle_beam) && !user.has(SideCondition::move_condition))
    hit.target.mark(Mark::caught, dice.chance(0.3));
  before_hit(hit);
  state.phase = Phase::strike;
}

void Referee::instruct(const Battler& target, odds::Dice& dice) const {
  target.state.deferred_move = std::exchange(target.now.move, target.now.last_move);
  target.now.volatiles.set(Volatile::instructed);
  target.state.actor = static_cast<std::uint8_t>(target.side);
  attempt(target.state, dice);
}
// NOLINTEND(misc-no-recursion)

bool Referee::lands(const Hit& hit, odds::Dice& dice) const {
  const auto& [user, target] = std::tie(hit.user, hit.target);
  const Move& answer = move_of(user.state, target.side);
  if (hit.is_stopped() || (hit.is(MoveRule::fake_out) && user.now.turns_in_play > 0)) return false;
  if (hit.is(MoveRule::focus_punch) && user.has(Volatile::hurt)) return false;
  if (hit.is(MoveRule::sucker_punch)) {
    if (target.has(Volatile::has_moved) || target.has(Volatile::recharging) || answer.category == Category::status)
      return false;
  }
  if (answer.rule == MoveRule::crafty_shield && target.has(Volatile::protecting) && hit.has(Flag::aims_at_foe) &&
      !hit.does_damage())
    return false;
  if (!is_called_for(hit, duelist(user.state, user.side), answer)) return false;
  if (is_guard(hit.move.rule)) {
    double chance = target.has(Volatile::has_moved) ? 0 : 1;
    if (hit.is(MoveRule::quick_guard, MoveRule::wide_guard) && user.generation() >= 6) return chance > 0;
    for (int use = 0; use < user.now.streak; ++use) chance /= user.generation() <= 5 ? 2 : 3;
    return dice.chance(chance);
  }
  const bool is_out_of_reach =
      target.has(Volatile::winding_up) && answer.flags.has(Flag::hides) && hit.has(Flag::aims_at_foe);
  if (is_out_of_reach && !reaches_hidden(hit, answer)) return false;
  if (dice.chance(accuracy_of(hit))) return true;
  if (user.holds(Item::blunder_policy) && !hit.is(MoveRule::fissure, MoveRule::sheer_cold)) {
    change_stage(user, Stat::spe, 2);
    lose_item(user);
  }
  return false;
}

int Referee::roll_damage(Hit& hit, odds::Dice& dice) {
  if (hit.is(MoveRule::psywave) && fixed_damage(hit))
    return std::max(1, (50 + dice.pick(101)) * hit.user.monster.level / 100);
  scratch_.clear();
  double critical = critical_chance(hit);
  const bool is_decoy = hit.meets_substitute();
  const bool can_anger = hit.target.has(Ability::anger_point) && !is_decoy && !fixed_damage(hit);
  if (can_anger) critical = double(!dice.chance(1 - critical));
  for (const bool is_critical : {false, true}) {
    const double weight = is_critical ? critical : 1 - critical;
    hit.is_critical = is_critical;
    if (weight == 0) continue;
    const Damage damage{hit};
    damage.add_to(scratch_, weight, is_decoy ? hit.target.now.marks.substitute_hp : hit.target.now.hp);
  }
  if (can_anger && critical == 1) change_stage(hit.target, Stat::atk, 2 * max_stage);
  return draw(scratch_, dice);
}

void Referee::strike(State& state, odds::Dice& dice) {
  Hit hit{battle_, state, state.actor, move_of(state, state.actor)};
  const auto& [user, target] = std::tie(hit.user, hit.target);
  const bool is_decoy = hit.meets_substitute();
  target.mark(Mark::decoy_struck, is_decoy);
  if (const std::optional<int> cost = shield_cost(hit)) {
    lose_hp(target, *cost);
  } else {
    settle_power(hit, dice);
    const int damage = roll_damage(hit, dice);
    if (target.has(Ability::tera_shell) && target.is_unhurt()) target.now.volatiles.set(Volatile::shell_raised);
    if (hit.is(MoveRule::final_gambit)) lose_hp(user, user.max_hp());
    const int dealt = is_decoy ? strike_decoy(target, damage) : take_damage(hit, damage, dice);
    if (!is_decoy) note_for_counter(hit, move_of(state, target.side), dealt);
    const int drained = drain_from(hit, dealt);
    drained < 0 ? hurt_attacker(user, -drained) : heal(user, drained);
    if (!target.stands()) settle_last_blow(hit);
    if (!hit.is(MoveRule::mind_blown) && !struggles_for_own_hp(hit)) lose_hp(user, recoil_from(hit, dealt));
    if (user.holds(Item::shell_bell)) state.damage_dealt += dealt;
  }
  if ((minds_being_hurt_[target.side] || target.has(Volatile::transformed)) && !is_decoy)
    target.now.volatiles.set(Volatile::hurt);
  state.phase = Phase::react;
}

void Referee::react(State& state, odds::Dice& dice) const {
  const Hit hit{battle_, state, state.actor, move_of(state, state.actor)};
  if (hit.target.has(Mark::raging) && !hit.target.has(Mark::decoy_struck)) change_stage(hit.target, Stat::atk, 1);
  after_hit(hit, dice);
  punish_contact(hit, move_of(state, hit.target.side));
  const bool can_go_on = hit.user.stands() && hit.target.stands() &&
                         !(hit.user.has(Status::sleep) && hit.target.has(Ability::effect_spore));
  if (!can_go_on || !dice.chance(chance_of_another(hit, state.hits_landed))) return conclude(hit, true, dice);
  react_to_changes(battle_, state, dice);
  state.phase = Phase::strike;
}

}  // namespace tuxcalc::pokemon
