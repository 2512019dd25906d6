#pragma once

#include "pokemon/early/generation.hpp"
#include "pokemon/turn/reactions.hpp"

/// The steps of a turn that generations 1 to 4 play otherwise. The shared rules hand over to these.
namespace tuxcalc::pokemon::early {

double accuracy_of(const Hit& hit);
double critical_chance(const Hit& hit, std::optional<bool> pinned);
double chance_of_another(const Hit& hit, int landed, std::optional<int> pinned);
double chance_to_endure(const Hit& hit);
int recoil_from(const Hit& hit, int dealt);
int drain_from(const Hit& hit, int dealt);

/// Whether it has answered in place of the shared table.
bool reacts_with_ability(Trigger trigger, const Event& event);
bool reacts_with_item(Trigger trigger, const Event& event);

/// Whether it loses this turn.
bool sleeps_on(const Battler& self, odds::Dice& dice);

/// In generations 1 and 2 a monster pays for poison, a burn and Leech Seed after its move, so before the weather.
void suffer_after_moving(const Event& event);
void suffer_binding(const Event& event);

}  // namespace tuxcalc::pokemon::early
