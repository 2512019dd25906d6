/** For each title in ../oracle/differences.ts, attacks on which the simulator sides with us. */

const attack = (move, attacker = {}, defender = {}, field = {}, generation = 9) => ({
  generation,
  input: {
    attacker: { species: "Mew", ...attacker },
    defender: { species: "Mew", ...defender },
    move,
    field,
  },
});

const protecting = { defenderSide: { protect: true } };
const rocks = { defenderSide: { stealthRock: true } };
const klutz = { ability: "Klutz", item: "Charcoal" };

export const evidence = {
  "moves that the peer gives no damage": [
    attack("Super Fang"),
    attack("Ruination"),
    attack("Beat Up"),
    attack("Endeavor", { hp: 50 }),
    attack("Fissure", { ability: "No Guard" }),
    attack("Nature's Madness", {}, { hp: 1 }),
  ],
  "Fling's power": [attack("Fling", { item: "Binding Band" })],
  "Last Respects grows": [attack("Last Respects", { alliesFainted: 2 })],
  "Fury Cutter and Echoed Voice grow": [
    attack("Fury Cutter", { usesInARow: 1 }),
    attack("Echoed Voice", { usesInARow: 2 }),
  ],
  "Techno Blast keeps its type": [attack("Techno Blast", { ability: "Refrigerate" }, {}, {}, 6)],
  "weights are whole numbers": [attack("Heavy Slam", { species: "Rotom" }, { species: "Gastly" })],
  "Mirror Armor reflects Intimidate": [
    attack("Strength", { ability: "Intimidate", abilityOn: true }, { ability: "Mirror Armor" }),
  ],
  "Flower Veil blocks Intimidate": [
    attack("Strength", { species: "Tangela", ability: "Flower Veil" }, { ability: "Intimidate", abilityOn: true }),
  ],
  "Opportunist copies Download": [attack("Surf", { ability: "Opportunist" }, { ability: "Download" })],
  "Mega Sol ignores sand": [attack("Psychic", { ability: "Mega Sol" }, { species: "Golem" }, { weather: "sand" })],
  // The simulator lacks it. The peer agrees with us in Champions, the one game that has it.
  "Mold Breaker ignores Aura Guard": [],
  "a form comes with Terastallizing": [
    attack(
      "Ivy Cudgel",
      { species: "Ogerpon-Hearthflame", item: "Hearthflame Mask", tera: "fire" },
      { evs: { hp: 252, def: 252 } },
    ),
  ],
  "Tera Shift changes its form": [attack("Strength", { species: "Terapagos" })],
  "Imposter transforms": [attack("Strength", { species: "Ditto", ability: "Imposter", abilityOn: true })],
  "Stance Change draws the blade": [attack("Iron Head", { species: "Aegislash-Shield" }, {}, {}, 8)],
  "an ally's Steely Spirit boosts power": [
    attack(
      "Meteor Mash",
      { species: "Magikarp", ivs: { atk: 0 } },
      { species: "Chansey", stages: { def: -6 } },
      { attackerSide: { steelySpirit: true } },
    ),
  ],
  "hazards come first": [attack("Hard Press", {}, {}, rocks)],
  "Neutralizing Gas acts from the start": [attack("Surf", { ability: "Download" }, { ability: "Neutralizing Gas" })],
  "gained priority is blocked": [
    attack("Peck", { ability: "Gale Wings" }, {}, { terrain: "psychic" }),
    attack("Grassy Glide", {}, { ability: "Dazzling" }, { terrain: "grassy" }),
  ],
  "what passes Protect": [
    attack("Mighty Cleave", {}, {}, protecting),
    attack("Strength", { ability: "Unseen Fist" }, {}, protecting),
  ],
  "Struggle is typeless": [
    attack("Struggle", { ability: "Protean" }),
    attack("Struggle", {}, { ability: "Wonder Guard" }),
  ],
  "an item that is switched off is still held": [attack("Acrobatics", klutz), attack("Poltergeist", {}, klutz)],
};
