#pragma once

#include "odds/dice.hpp"
#include "pokemon/duel/duel.hpp"
#include "pokemon/hit/hit.hpp"

namespace tuxcalc::pokemon {

/// Rules that depend on a monster's other moves, or on `answer`, the move that its foe has chosen.

EnumSet<Memory> memories_for(const Duel& duel);

/// Whether Taunt, Disable or the like keeps it from a move, even one that it has already chosen.
bool is_barred(const Battler& self, const Move& move, int slot);

/// Whether the foe's Imprison does.
bool is_imprisoned(const Battler& self, const Move& move, const Duelist& foe);

/// Whether the move is not one of those that only one species can use, or its user is of that species.
bool suits_user(const Hit& hit);

/// Whether it is a Present whose power, or healing, is drawn. That of generation 2 has a rule of its own.
bool is_gift_by_chance(const Hit& hit);

/// Whether Instruct can have `target` use its last move again.
bool can_be_instructed(const Battler& target, const Duelist& own, const Move& answer);

/// Whether what the move needs of the battle so far is there.
bool is_called_for(const Hit& hit, const Duelist& own, const Move& answer);

/// The slot of the move that Sleep Talk calls, or its own if there is none.
int talk_in_sleep(const Battler& self, const Duelist& own, odds::Dice& dice);

/// Whether Magic Bounce or Magic Coat sends it back.
bool is_bounced(const Hit& hit);

/// Puts up Protect or one of its kin, if it is of use against the answer.
void raise_guard(const Hit& hit, const Move& answer);

/// What Spiky Shield, Beak Blast and their kin do to a move that touches them.
void punish_contact(const Hit& hit, const Move& answer);

/// Whether it reaches a target that is hiding for `answer`. Marks the target if it then deals double.
bool reaches_hidden(const Hit& hit, const Move& answer);

/// Notes the damage, if the target is about to return it.
void note_for_counter(const Hit& hit, const Move& answer, int dealt);

}  // namespace tuxcalc::pokemon
