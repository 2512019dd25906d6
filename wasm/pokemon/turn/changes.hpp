#pragma once

#include "pokemon/battler.hpp"

namespace tuxcalc::pokemon {

/// The changes that moves, abilities and items make to a monster, each with all that can prevent or answer it.

void lose_hp(const Battler& self, int amount);
void heal(const Battler& self, int amount);

/// Remembers whether it has more than half of its HP, for the abilities that ask.
void note_half_hp(const Battler& self);

/// Max HP ÷ `one_in`, and at least 1.
int part_of_hp(const Battler& self, int one_in);

/// Damage that does not come from a hit, and that Magic Guard therefore prevents.
void take_indirect_damage(const Battler& self, int amount);

/// The same, in answer to a hit. Up to generation 6, if both then fall, the attacker falls first.
void hurt_attacker(const Battler& self, int amount);

/// Past this many uses in a row nothing grows further.
inline int longest_streak(const Battler& self) { return self.is_early() ? 10 : 5; }

void change_stage(const Battler& self, Stat stat, int by);
/// A drop that the foe causes can be blocked, reflected or answered.
void change_stage_by_foe(const Battler& self, Stat stat, int by);

bool can_get_status(const Battler& self, Status status, bool is_corroded = false);
void give_status(const Battler& self, Status status);
void give_status_by_foe(const Battler& self, Status status);
void cure(const Battler& self);
void confuse(const Battler& self);

void lose_item(const Battler& self);
/// As `lose_item`, but it is gone for good: Recycle and Harvest cannot bring it back.
void remove_item(const Battler& self);
/// It now holds its own item, or else the one that its foe came with.
void receive_item(const Battler& self, bool is_foreign);
/// `taker` takes the item of its foe, if it has none and nothing holds that one fast.
void steal_item(const Battler& taker, const Battler& owner);
/// What a berry does to whoever eats it, hungry or not.
void taste(const Battler& self, const HeldItem& berry);
void eat_berry(const Battler& self);

/// Changes to its other form or back, if it has one.
void take_form(const Battler& self, bool is_other);
/// The same, so that it is `form` or is not.
void be_in_form(const Battler& self, Form form, bool is_wanted);

/// Takes the foe's form, stats and ability, and in a duel its stages and moves.
void transform_into_foe(const Battler& self);

/// Starts Taunt, Encore or their kin, unless Aroma Veil or a Mental Herb prevents it. Returns whether it began.
bool trouble(const Battler& self, Count count, int turns);
/// Whether Aroma Veil, or a Mental Herb that this uses up, keeps such an effect off.
bool keeps_calm(const Battler& self);
void infatuate(const Battler& self);

/// `self` sets these, and its item may make them last longer.
void set_weather(const Battler& self, Weather weather, bool is_by_ability);
void set_terrain(const Battler& self, Terrain terrain);

/// Updates what follows the weather and the terrain: Castform's type, seeds, Protosynthesis and Quark Drive.
void follow_field(const Battler& self);

}  // namespace tuxcalc::pokemon
