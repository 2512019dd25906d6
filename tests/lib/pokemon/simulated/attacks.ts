/** Directed attacks, as [title, generations, move, attacker, defender, field]. No move has an effect by chance. */

const mew = (rest = {}) => ({ species: "Mew", ability: "Run Away", ...rest });
const garchomp = { species: "Garchomp", evs: { atk: 252 } };
const toss = "Seismic Toss";
const chip = "Dragon Rage";

const cases = [
  ["accuracy", [9], "Mega Kick", mew(), mew()],
  [
    "accuracy with Hustle and Bright Powder",
    [9],
    "Mega Kick",
    mew({ ability: "Hustle" }),
    mew({ item: "Bright Powder", hp: 1 }),
  ],
  ["critical hits", [5, 6, 9], "Slash", mew({ item: "Scope Lens" }), mew({ stages: { def: 6 }, hp: 70 })],
  [
    "2 to 5 hits",
    [5, 9],
    "Bullet Seed",
    { species: "Breloom", ability: "Technician", evs: { atk: 252 }, nature: "Adamant" },
    { species: "Garchomp" },
  ],
  ["Loaded Dice", [9], "Bullet Seed", mew({ item: "Loaded Dice" }), mew({ hp: 95 })],
  [
    "accuracy on each hit",
    [9],
    "Population Bomb",
    { species: "Maushold", ability: "Technician", evs: { atk: 252 } },
    { species: "Garchomp" },
  ],
  ["Triple Axel", [8], "Triple Axel", mew(), mew({ hp: 90 })],
  ["Parental Bond", [6, 7], "Strength", mew({ ability: "Parental Bond" }), mew({ hp: 180 })],
  [
    "Multiscale",
    [9],
    "Dragon Claw",
    garchomp,
    { species: "Dragonite", ability: "Multiscale", evs: { hp: 252, def: 252 } },
  ],
  [
    "Multiscale after Stealth Rock",
    [9],
    "Dragon Claw",
    garchomp,
    { species: "Dragonite", ability: "Multiscale" },
    { defenderSide: { stealthRock: true } },
  ],
  ["a resist berry", [9], "Bullet Seed", mew(), { species: "Swampert", item: "Rindo Berry" }],
  ["Sitrus Berry", [9], "Earthquake", { ...garchomp, nature: "Adamant" }, { species: "Snorlax", item: "Sitrus Berry" }],
  ["Sitrus Berry between hits", [9], "Rock Blast", mew(), mew({ item: "Sitrus Berry", hp: 190 })],
  [
    "Sitrus Berry after Stealth Rock",
    [9],
    toss,
    mew(),
    mew({ item: "Sitrus Berry", hp: 130 }),
    { defenderSide: { stealthRock: true } },
  ],
  ["Figy Berry and Gluttony", [7, 9], chip, mew(), mew({ item: "Figy Berry", ability: "Gluttony" })],
  ["Focus Sash", [9], "Earthquake", garchomp, { species: "Glimmora", item: "Focus Sash" }],
  ["Focus Sash in sand", [9], "Crabhammer", garchomp, mew({ level: 5, item: "Focus Sash" }), { weather: "sand" }],
  ["Focus Band", [9], toss, mew(), mew({ item: "Focus Band", hp: 1 })],
  ["Sturdy and Berry Juice", [5], toss, mew(), mew({ level: 4, ability: "Sturdy", item: "Berry Juice" })],
  ["Disguise", [7, 9], "Shadow Claw", garchomp, { species: "Mimikyu" }],
  ["a self-drop", [9], "Draco Meteor", mew(), mew({ hp: 200 })],
  ["Stamina", [9], "Strength", mew(), mew({ ability: "Stamina", hp: 200 })],
  ["Leftovers", [9], "Strength", mew(), mew({ item: "Leftovers" })],
  ["a burn", [6, 7], chip, mew(), mew({ status: "burn" })],
  ["poison", [9], chip, mew(), mew({ status: "poison" })],
  ["bad poison", [9], chip, mew(), mew({ status: "bad-poison", item: "Leftovers" })],
  ["sand", [9], chip, mew(), mew(), { weather: "sand" }],
  ["hail", [8], chip, mew(), mew(), { weather: "hail" }],
  ["Grassy Terrain", [9], toss, mew(), mew({ hp: 300 }), { terrain: "grassy" }],
  [
    "Spikes and Stealth Rock",
    [9],
    chip,
    mew(),
    { species: "Arcanine" },
    { defenderSide: { stealthRock: true, spikes: 3 } },
  ],
  ["Heavy-Duty Boots", [9], chip, mew(), mew({ item: "Heavy-Duty Boots" }), { defenderSide: { spikes: 2 } }],
];

export const attacks = cases.flatMap(([title, generations, move, attacker, defender, field]) =>
  generations.map((generation) => ({ title, generation, input: { attacker, defender, move, field } })),
);
