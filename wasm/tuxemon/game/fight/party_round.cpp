#include "tuxemon/game/fight/party_round.hpp"

#include "tuxemon/game/battle/choice.hpp"

namespace tuxcalc::tuxemon::game {
namespace {

using odds::Standing;

constexpr Side player = 0;

bool takes(const Battle& battle, const Condition& patient, const BagItem& item) {
  if (battle.status(patient.status).behaviour == Behaviour::lockdown) return false;
  if (item.becomes != no_element && has_type(patient.types, item.becomes)) return false;
  switch (item.need) {
    case Need::fainted: return patient.can_be_revived;
    case Need::hurt: return patient.hp > 0 && patient.hp < battle.max_hp(player);
    case Need::status: return patient.hp > 0 && patient.status != none;
    default: return patient.hp > 0;
  }
}

void add_items(const Arena& arena, const Scene& scene, odds::Choices& choices) {
  const std::vector<BagItem>& bag = arena.fight().bag;
  for (int place = 0; place < std::ssize(bag); ++place) {
    if (scene.bench.bag[place] == 0) continue;
    if (bag[place].ball) {
      const bool is_locked = arena.battle(scene.bench).status(scene.pair[1].status).behaviour == Behaviour::lockdown;
      if (arena.fight().aim == Aim::capture && !is_locked) choices.add(Command{CommandKind::item, place}.code());
      continue;
    }
    for (int member = 0; member < arena.size_of(player); ++member) {
      if (takes(arena.battle(scene.bench, player, member), arena.condition(scene, player, member), bag[place])) {
        choices.add(Command{CommandKind::item, place, member}.code());
      }
    }
  }
}

void add_techniques(const Arena& arena, const Scene& scene, Side side, odds::Choices& choices) {
  const Battle& battle = arena.battle(scene.bench);
  if (has_no_say(battle, scene.pair, side)) return choices.add(Command{CommandKind::wait}.code());
  const std::vector<int>& numbers = arena.fight().party(side)[scene.bench.active[side]].move_numbers;
  for (int slot = 0; slot < std::ssize(numbers); ++slot) {
    if (is_ready(battle, scene.pair, side, slot))
      choices.add(Command{CommandKind::technique, slot}.code(), numbers[slot]);
  }
  if (choices.size() == 0) choices.add(Command{CommandKind::fallback}.code());
}

}  // namespace

odds::Choices choices_in(const Arena& arena, const Scene& scene, Side side) {
  odds::Choices choices;
  const auto add_members = [&](bool with_active) {
    for (int member = 0; member < arena.size_of(side); ++member) {
      const bool is_offered = with_active || member != scene.bench.active[side];
      if (is_offered && arena.condition(scene, side, member).hp > 0) {
        choices.add(Command{CommandKind::send_in, 0, member}.code());
      }
    }
  };

  if (scene.bench.prelude != Prelude::over) {
    if (scene.bench.prelude == Prelude::lead && side == player) add_members(true);
  } else if (scene.is_replacing()) {
    if (scene.pair[side].hp == 0) add_members(false);
  } else {
    add_techniques(arena, scene, side, choices);
    if (can_leave(arena.battle(scene.bench), scene.pair, side)) add_members(false);
    if (side == player && !scene.pair[side].has_vanished()) add_items(arena, scene, choices);
  }
  return choices;
}

Round PartyRound::round() const {
  RoundOptions options{.deeds = deeds_,
                       .watcher = watcher_,
                       .has_reserves = {arena_.has_reserves(bench_, 0), arena_.has_reserves(bench_, 1)}};
  if (arena_.fight().aim != Aim::duel) options.player = player;
  return {battle(), scene_.pair, dice_, options};
}

odds::Step PartyRound::play(std::array<Command, 2> commands) {
  if (bench_.prelude == Prelude::over && !scene_.is_replacing()) return fight(commands);

  const bool is_lead = std::exchange(bench_.prelude, Prelude::over) == Prelude::lead;
  for (const Side side : {1, 0}) {
    if (commands[side].kind != CommandKind::send_in) continue;
    is_lead ? arena_.change_places(scene_, side, commands[side].member) : send_in(side, commands[side].member);
  }
  return {close(Standing::mid_turn), {true, true}};
}

/// Items go first, then switches, then techniques.
odds::Step PartyRound::fight(std::array<Command, 2> commands) {
  if (const Command own = commands[player]; own.kind == CommandKind::item) {
    --bench_.bag[own.place];
    if (!arena_.fight().bag[own.place].ball) {
      use_item(own);
    } else if (dice_.chance(arena_.chance_to_catch(scene_, own.place))) {
      return {Standing::win};
    }
  }
  for (const Side side : both_sides) {
    if (commands[side].kind == CommandKind::send_in) send_in(side, commands[side].member);
  }

  Round techniques = round();
  odds::Step step{};
  std::array<Action, 2> actions;
  // Each status acts on how things stood before either woke a sleeper or ended a flinch.
  const State before = scene_.pair;
  State after = before;
  for (const Side side : both_sides) {
    if (commands[side].kind >= CommandKind::send_in) continue;
    const Attempt made = attempt(battle(), scene_.pair, techniques, dice_, side, commands[side]);
    actions[side] = made.action;
    step.is_overruled[side] = made.is_overruled;
    after[side] = std::exchange(scene_.pair[side], before[side]);
  }
  scene_.pair = after;

  techniques.act(actions);
  if (bench_.has_foreseen) land_copies_from_bench();
  round().end();
  step.standing = close(Standing::next_turn);
  return step;
}

void PartyRound::use_item(Command command) {
  const BagItem& item = arena_.fight().bag[command.place];
  const Battle& pairing = arena_.battle(bench_, player, command.member);
  State pair{arena_.condition(scene_, player, command.member), scene_.pair[1]};
  if (item.need == Need::fainted) pair[player] = {.types = pairing.fighter(player).monster.types};

  Round patient{pairing, pair, dice_};
  if (pairing.status(pair[player].status).behaviour != Behaviour::festering) {
    patient.change_hp(player, item.heals + truncate(pairing.max_hp(player) * item.heals_share));
  }
  if (item.cures) patient.clear_status(player);
  patient.change_stages(player, item.stat_changes);
  if (item.becomes != no_element) patient.change_type(player, item.becomes);
  if (command.member == bench_.active[player]) patient.check_faints();
  arena_.set_condition(scene_, player, command.member, pair[player]);
}

/// Nothing resets. Bonds end on the field, and spikes cost both the leaver and the newcomer.
void PartyRound::send_in(Side side, int member) {
  const auto feel_spikes = [&] {
    Condition& own = scene_.pair[side];
    const Status& status = battle().status(own.status);
    if (status.behaviour != Behaviour::hurts_on_switch || own.hp == 0) return;
    round().change_hp(side, -status_amount(status, battle().max_hp(side), own.types));
    has_lost_one_ = has_lost_one_ || (side == player && own.hp == 0);
  };
  feel_spikes();
  arena_.change_places(scene_, side, member);
  // A Die is rolled in the first round alone.
  if (battle().fighter(side).item && !battle().item(side).opening_statuses.empty()) {
    scene_.pair[side].has_used_item = true;
  }
  for (const Side each : both_sides) {
    if (battle().status(scene_.pair[each].status).is_bond) round().clear_status(each);
  }
  feel_spikes();
}

/// The copies of a monster that has left the field still land, on whoever faces its side, after the round's actions.
void PartyRound::land_copies_from_bench() {
  bench_.has_foreseen = false;
  for (const Side side : both_sides) {
    for (int member = 0; member < arena_.size_of(side); ++member) {
      State pair = scene_.pair;
      pair[side] = arena_.condition(scene_, side, member);
      if (member == bench_.active[side] || !pair[side].has_foreseen()) continue;
      Round{arena_.battle(bench_, side, member), pair, dice_}.land_foreseen(side);
      arena_.set_condition(scene_, side, member, pair[side]);
      scene_.pair[foe_of(side)] = pair[foe_of(side)];
      bench_.has_foreseen = bench_.has_foreseen || pair[side].has_foreseen();
    }
  }
}

/// Whatever was aimed at a fainted monster is dropped, and one that vanished to strike it comes back.
void PartyRound::forget_fainted() {
  for (const Side side : both_sides) {
    if (scene_.pair[foe_of(side)].hp > 0) continue;
    scene_.pair[side].returns_with = none;
    scene_.pair[side].foreseen = {};
    for (int member = 0; bench_.has_foreseen && member < arena_.size_of(side); ++member) {
      Condition each = arena_.condition(scene_, side, member);
      each.foreseen = {};
      arena_.set_condition(scene_, side, member, each);
    }
  }
}

/// Says how the fight stands, and if both monsters do, begins the next round.
Standing PartyRound::close(Standing going_on) {
  const Aim aim = arena_.fight().aim;
  if (aim == Aim::nobody_faints && (has_lost_one_ || scene_.pair[player].hp == 0)) return Standing::lose;
  if (!scene_.is_replacing()) {
    Round{battle(), scene_.pair, dice_, {.watcher = watcher_}}.begin();
    return going_on;
  }

  forget_fainted();
  const auto stands = [&](Side side) { return scene_.pair[side].hp > 0 || arena_.has_reserves(bench_, side); };
  const Standing standing = odds::standing_of(stands(0), stands(1), going_on);
  const bool is_defeat = aim == Aim::capture ? odds::is_over(standing) : aim != Aim::duel && standing == Standing::draw;
  return is_defeat ? Standing::lose : standing;
}

}  // namespace tuxcalc::tuxemon::game
