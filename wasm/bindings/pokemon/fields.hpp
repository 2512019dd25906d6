#pragma once

#include "bindings/records.hpp"
#include "pokemon/attack.hpp"

namespace tuxcalc::odds {

void fields(auto& visit, Assume& assume) {
  visit("hit", assume.hit);
  visit("critical", assume.critical);
  visit("hits", assume.hits);
}

}  // namespace tuxcalc::odds

namespace tuxcalc::pokemon {

void fields(auto& visit, Rules& rules) {
  visit("generation", rules.generation);
  visit("formula", rules.formula);
}

void fields(auto& visit, Species& species) {
  visit("base", species.base);
  visit("types", species.types);
  visit("weight", species.weight);
  visit("form", species.form);
  visit("firstAbility", species.first_ability);
  visit("usualGender", species.usual_gender);
  visit("canEvolve", species.can_evolve);
  visit("suitsItem", species.suits_item);
  visit("keepsItem", species.keeps_item);
}

void fields(auto& visit, HeldItem& item) {
  visit("kind", item.kind);
  visit("types", item.types);
  visit("stat", item.stat);
  visit("cures", item.cures);
  visit("weather", item.weather);
  visit("terrain", item.terrain);
  visit("flingPower", item.fling_power);
  visit("giftType", item.gift_type);
  visit("giftPower", item.gift_power);
}

void fields(auto& visit, Monster& monster) {
  visit("species", monster.species);
  visit("level", monster.level);
  visit("ivs", monster.ivs);
  visit("evs", monster.evs);
  visit("raised", monster.raised);
  visit("lowered", monster.lowered);
  visit("pinned", monster.pinned);
  visit("hp", monster.hp);
  visit("stages", monster.stages);
  visit("ability", monster.ability);
  visit("gender", monster.gender);
  visit("item", monster.item);
  visit("status", monster.status);
  visit("tera", monster.tera);
  visit("abilityOn", monster.ability_on);
  visit("boostedStat", monster.boosted_stat);
  visit("alliesFainted", monster.allies_fainted);
  visit("timesHit", monster.times_hit);
  visit("usesInARow", monster.uses_in_a_row);
  visit("poisonedTurns", monster.poisoned_turns);
  visit("stellarBoost", monster.stellar_boost);
}

void fields(auto& visit, Share& share) {
  visit("numerator", share.numerator);
  visit("denominator", share.denominator);
}

void fields(auto& visit, Effect& effect) {
  visit("chance", effect.chance);
  visit("isSecondary", effect.is_secondary);
  visit("onUser", effect.on_user);
  visit("status", effect.status);
  visit("flinches", effect.flinches);
  visit("confuses", effect.confuses);
  visit("stages", effect.stages);
}

void fields(auto& visit, Move& move) {
  visit("special", move.special);
  visit("type", move.type);
  visit("category", move.category);
  visit("power", move.power);
  visit("accuracy", move.accuracy);
  visit("priority", move.priority);
  visit("pp", move.pp);
  visit("flags", move.flags);
  visit("leastHits", move.least_hits);
  visit("mostHits", move.most_hits);
  visit("criticalStage", move.critical_stage);
  visit("recoil", move.recoil);
  visit("drain", move.drain);
  visit("healing", move.healing);
  visit("weather", move.weather);
  visit("terrain", move.terrain);
  visit("effects", move.effects);
}

void fields(auto& visit, FieldSide& side) {
  visit("conditions", side.conditions);
  visit("spikes", side.spikes);
}

void fields(auto& visit, Field& field) {
  visit("weather", field.weather);
  visit("terrain", field.terrain);
  visit("conditions", field.conditions);
  visit("sides", field.sides);
  visit("ownPercents", field.own_percents);
}

void fields(auto& visit, Attack& attack) {
  visit("rules", attack.rules);
  visit("attacker", attack.attacker);
  visit("defender", attack.defender);
  visit("move", attack.move);
  visit("field", attack.field);
  visit("assume", attack.assume);
}

}  // namespace tuxcalc::pokemon
