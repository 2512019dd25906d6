#pragma once

#include <optional>
#include "odds/dice.hpp"
#include "pokemon/hit/hit.hpp"

namespace tuxcalc::pokemon {

/// The steps of one use of a move, in order. A lone attack and a duel both play them.

/// Protect and its kin, which grow less likely to work when used in a row.
bool is_guard(MoveRule rule);

/// Before anything can stop the move: Stance Change, and the boost of Meteor Beam and its kin.
void before_move(const Battler& user, const Move& chosen);

/// The move is going to land: Spectral Thief takes its target's boosts.
void before_hit(const Hit& hit);

/// If Disguise or Ice Face takes this hit, the HP that is lost in its place.
std::optional<int> shield_cost(const Hit& hit);

/// Leaves the target with 1 HP, using up what allowed it.
void endure(const Hit& hit);

/// Takes the HP, unless the target endures, and returns how much was taken.
int take_damage(const Hit& hit, int damage, odds::Dice& dice);

int recoil_from(const Hit& hit, int dealt);
/// Negative against Liquid Ooze.
int drain_from(const Hit& hit, int dealt);

/// What answers a hit, whatever HP it left.
void after_hit(const Hit& hit, odds::Dice& dice);

/// What answers a change of HP or of status, on both sides.
void react_to_changes(const Battle& battle, State& state, odds::Dice& dice);

/// After the last hit, or in place of any if the move missed or was stopped.
void finish_use(const Hit& hit, bool has_landed, odds::Dice& dice);

}  // namespace tuxcalc::pokemon
