#include <algorithm>

#include "tuxemon/game/battle/round.hpp"

namespace tuxcalc::tuxemon::game {

void Round::clear_status(Side side) {
  state_[side].status = none;
  state_[side].status_rounds = 0;
  state_[side].gave_own_status = false;
}

/// The game's counter starts at 1 for a new status and at 0 for a renewed one, which so lasts a round longer.
std::int8_t Round::rounds_on_renewal(const Status& status) {
  const bool is_counted = status.behaviour == Behaviour::noddingoff || status.behaviour == Behaviour::wasting;
  return is_counted && status.duration > 0 ? -1 : 0;
}

/// A monster has one status at a time, and the one already present decides what becomes of a newcomer.
bool Round::give_status(Side side, Id id, Side giver) {
  const Id immunity = battle_.item(side).immunity;
  if (immunity == any || immunity == id) return false;

  Condition& host = state_[side];
  const Status& newcomer = battle_.status(id);
  if (host.status == id) {
    if (newcomer.behaviour != Behaviour::hampers) host.status_rounds = rounds_on_renewal(newcomer);
    return true;
  }

  const Status& present = battle_.status(host.status);
  Reaction reaction = Reaction::replaced;
  if (newcomer.category == Category::positive) reaction = present.on_positive;
  if (newcomer.category == Category::negative) reaction = present.on_negative;
  if (reaction == Reaction::blocks) return false;
  clear_status(side);
  if (reaction == Reaction::removed) return false;

  host.status = id;
  const bool is_linked = newcomer.behaviour == Behaviour::lifeleech || newcomer.behaviour == Behaviour::lifegift;
  host.gave_own_status = is_linked && giver == side;
  return true;
}

void Round::pass_status(Side side) {
  const Status& status = battle_.status(state_[side].status);
  if (status.behaviour != Behaviour::passes) return;
  clear_status(side);
  if (status.next != none) give_status(side, status.next, side);
}

void Round::tick_status(Side side) {
  Condition& host = state_[side];
  const Status& status = battle_.status(host.status);
  if (host.status == none || host.hp == 0) return;

  const auto amount_of = [&](Side whose) { return status_amount(status, battle_.max_hp(whose), host.types); };
  const auto drain = [&](Side from) {
    if (!host.gave_own_status && both_stand()) step_hp(HpStep::Kind::drain, from, amount_of(from));
  };

  switch (status.behaviour) {
    case Behaviour::poisoned:
      change_hp(side, -amount_of(side));
      if (status_multiplier(status, host.types) == 0) clear_status(side);
      break;
    case Behaviour::recover: change_hp(side, amount_of(side)); break;
    case Behaviour::lifeleech: drain(side); break;
    case Behaviour::lifegift: drain(foe_of(side)); break;
    case Behaviour::hampers: host.status_rounds = 1; break;
    case Behaviour::wasting:
      // The game's bug, mirrored: its counter runs only under a duration, and the shipped status has none.
      if (status.duration == 0) break;
      change_hp(side, -truncate(amount_of(side) * (++host.status_rounds + 1.0)));
      if (host.status_rounds >= status.duration) clear_status(side);
      break;
    default: break;
  }
}

void Round::check_faints() {
  for (const Side side : both_sides) {
    Condition& host = state_[side];
    const Behaviour behaviour = battle_.status(host.status).behaviour;
    if (behaviour == Behaviour::diehard && !has_more_hp(side, 1)) {
      if (host.hp == 0) change_hp(side, 1);
      clear_status(side);
    }
    if (behaviour == Behaviour::recover && has_more_hp(side, battle_.max_hp(side) - 1)) clear_status(side);
  }
}

}  // namespace tuxcalc::tuxemon::game
