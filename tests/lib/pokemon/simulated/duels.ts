/**
 * Directed duels, as [title, generations, a, b, field]. Each side plays its moves in order, unless it says `policy`.
 * Most are races against Seismic Toss, which takes 100 of Mew's 341 HP, so that one wrong rule changes the turn or the
 * winner.
 */

const slow = (moves, rest = {}) => ({ species: "Mew", ability: "Run Away", moves: moves.split(", "), ...rest });
const fast = (moves, rest = {}) => slow(moves, { evs: { spe: 252 }, ...rest });
const toss = "Seismic Toss";
/** It takes 40 HP a turn, for a longer race. */
const chip = "Dragon Rage";
/** So that the effect of a move counts for more than its damage. */
const feeble = { stages: { atk: -6, spa: -6 } };
const holding = (item, rest = {}) => ({ item, ...rest });
const having = (ability, rest = {}) => ({ ability, ...rest });

const order = [
  ["priority beats Speed", [9], slow("Quick Attack", { hp: 1 }), fast(toss, { hp: 1 })],
  ["negative priority", [5], fast("Vital Throw", { hp: 1 }), slow(toss, { hp: 1 })],
  ["a Speed tie", [9], slow(toss), slow(toss)],
  ["Trick Room, set by the user", [9], slow(toss), fast(toss), { trickRoom: true }],
  [
    "Trick Room's last turn",
    [9],
    slow(`Trick Room, ${chip}, ${chip}, ${chip}, ${chip}`, { hp: 200 }),
    fast(chip, { hp: 160 }),
  ],
  [
    "Trick Room ends",
    [5],
    slow(`Trick Room, ${chip}, ${chip}, ${chip}, ${chip}, ${chip}`, { hp: 240 }),
    fast(chip, { hp: 200 }),
  ],
  ["Tailwind ends", [9], slow(`Tailwind, ${chip}, ${chip}, ${chip}, ${chip}`, { hp: 200 }), fast(chip, { hp: 160 })],
  ["Quick Claw", [9], slow(toss, holding("Quick Claw", { hp: 1 })), fast(toss, { hp: 1 })],
  ["Sucker Punch", [9], slow("Sucker Punch"), fast(`${toss}, Splash`, { policy: "random" })],
  ["Fake Out", [9], slow(`Fake Out, ${toss}`, { hp: 300 }), fast(toss, { hp: 130 })],
  ["Focus Punch", [9], fast("Focus Punch"), slow(`${toss}, Splash`, { policy: "random" })],
  ["Avalanche", [9], fast("Avalanche"), slow(chip)],
  ["Future Sight", [5, 9], fast("Future Sight"), slow(chip, { species: "Machamp" })],
  ["Instruct", [9], slow("Instruct", { hp: 200 }), fast(chip)],
  ["Transform in a later slot", [9], fast("Splash, Transform"), slow(chip, { hp: 200 })],
  ["Magnitude", [7], fast("Magnitude", { hp: 80 }), slow(chip, { hp: 120 })],
  ["Present", [9], fast("Present", { hp: 80 }), slow(chip, { hp: 100 })],
  ["Psywave", [7], fast("Psywave", { hp: 80 }), slow(chip, { hp: 200 })],
  ["Truant", [9], fast(toss, having("Truant")), slow(chip)],
];

const costs = [
  ["Struggle after the last PP", [5, 9], fast("Mean Look", { ability: "Rock Head" }), slow("Splash")],
  ["Pressure", [9], fast("Sheer Cold", { level: 99 }), slow("Splash", having("Pressure"))],
  ["a Choice lock", [9], fast(`${chip}, ${toss}`, holding("Choice Band")), slow("Splash")],
  ["a Choice lock outlasts its move's PP", [9], fast(`Mean Look, ${toss}`, holding("Choice Scarf")), slow("Splash")],
  ["no Choice lock from a flinch", [9], slow(`${chip}, ${toss}`, holding("Choice Specs")), fast("Fake Out")],
  ["Assault Vest", [9], fast(`Splash, ${toss}`, holding("Assault Vest")), slow("Splash")],
  ["recoil", [9], fast("Double-Edge", { hp: 90 }), slow("Splash")],
  ["drain and Big Root", [9], fast("Giga Drain", holding("Big Root", { hp: 60 })), slow(chip)],
  ["Liquid Ooze", [9], fast("Giga Drain", { hp: 60 }), slow("Splash", having("Liquid Ooze"))],
  ["Life Orb", [9], fast("Tackle", holding("Life Orb", { hp: 102 })), slow("Splash")],
  ["Shell Bell over several hits", [9], fast("Double Hit", holding("Shell Bell", { hp: 100 })), slow(chip)],
  ["a crash", [9], fast("High Jump Kick"), slow("Splash", { species: "Gengar" })],
  ["Steel Beam", [9], fast("Steel Beam"), slow("Protect")],
  ["both fall to recoil", [5, 9], fast("Double-Edge", { hp: 1 }), slow(toss, { hp: 1 })],
  ["both fall to Life Orb", [9], fast("Tackle", holding("Life Orb", { hp: 1 })), slow(toss, { hp: 1 })],
  ["both fall to Rough Skin", [5, 6, 7], fast("Tackle", { hp: 1 }), slow(toss, having("Rough Skin", { hp: 1 }))],
  ["both fall to Rocky Helmet", [6, 9], fast("Tackle", { hp: 1 }), slow(toss, holding("Rocky Helmet", { hp: 1 }))],
  ["both fall to Chloroblast", [9], fast("Chloroblast", { hp: 1 }), slow("Splash", { hp: 1 })],
  ["Chloroblast costs nothing if it fails", [9], fast("Chloroblast", { hp: 1 }), slow("Protect")],
  ["both fall to Aftermath", [6, 9], fast("Tackle", { hp: 1 }), slow(toss, having("Aftermath", { hp: 1 }))],
  ["both fall to Liquid Ooze", [6, 9], fast("Absorb", { hp: 1 }), slow(toss, having("Liquid Ooze", { hp: 1 }))],
  ["both fall to Explosion", [5, 9], fast("Explosion"), slow(toss, { hp: 1 })],
  ["both fall to Final Gambit", [9], fast("Final Gambit"), slow(toss)],
  ["both fall to Steel Beam", [9], fast("Steel Beam", { hp: 1 }), slow("Splash", { hp: 1 })],
  ["both would fall to sand", [5, 9], fast("Splash", { hp: 1 }), slow("Splash", { hp: 1 }), { weather: "sand" }],
  [
    "both would fall to poison",
    [9],
    fast("Splash", { hp: 1, status: "poison" }),
    slow("Splash", { hp: 1, status: "poison" }),
  ],
  [
    "both would fall to poison in a tie",
    [9],
    slow("Quick Attack", { hp: 1, status: "poison" }),
    slow("Splash", { hp: 42, status: "poison", stages: { def: 6 } }),
  ],
];

const statuses = [
  ["a burn by chance", [5, 9], fast("Scald", having("Serene Grace", { hp: 150 })), slow("Strength", { hp: 250 })],
  ["paralysis by chance", [6, 7], slow("Body Slam", having("Serene Grace")), fast(toss, { hp: 180 })],
  ["poison by chance", [9], fast("Poison Sting", feeble), slow(chip)],
  ["bad poison by chance", [9], fast("Poison Fang", feeble), slow(chip)],
  ["a freeze by chance", [9], fast("Ice Beam", having("Serene Grace")), slow(toss)],
  ["thawing", [9], fast(toss, { status: "freeze" }), slow(chip, { hp: 1 })],
  ["Tri Attack", [9], fast("Tri Attack", having("Serene Grace")), slow(toss, { hp: 270 })],
  ["Dire Claw", [9], fast("Dire Claw"), slow(toss)],
  ["sleep", [5, 9], fast("Spore, Splash, Splash, Splash, Splash", { hp: 1 }), slow(toss)],
  ["Thunder Wave", [6, 9], slow(`Thunder Wave, ${toss}`, { hp: 200 }), fast(toss, { hp: 1 })],
  ["Toxic", [9], fast("Toxic"), slow("Splash")],
  ["Synchronize", [9], fast("Will-O-Wisp", { hp: 30 }), slow("Splash", having("Synchronize"))],
  ["a flinch", [9], fast("Iron Head", having("Serene Grace", { hp: 1 })), slow(toss)],
  ["no flinch from the slower", [9], slow("Iron Head", having("Serene Grace")), fast(toss)],
  [
    "King's Rock on each hit",
    [9],
    fast("Bullet Seed", holding("King's Rock", having("Skill Link", { hp: 1 }))),
    slow(toss),
  ],
  ["confusion", [6, 7], fast("Confuse Ray"), slow("Splash", { hp: 100 })],
  [
    "Focus Sash against confusion",
    [9],
    fast("Confuse Ray"),
    slow("Splash", { species: "Shedinja", item: "Focus Sash" }),
  ],
  [
    "Disguise against confusion",
    [7, 9],
    fast("Confuse Ray"),
    slow("Splash", having("Disguise", { species: "Mimikyu", hp: 32 })),
  ],
  ["Leech Seed", [9], fast("Leech Seed", { hp: 100 }), slow(chip)],
  [
    "binding",
    [5, 9],
    fast("Wrap, Splash, Splash, Splash, Splash, Splash, Splash", feeble),
    slow("Splash", { hp: 190 }),
  ],
  ["Salt Cure", [9], fast("Salt Cure"), slow("Splash", { species: "Blastoise" })],
  ["Toxic Orb and Poison Heal", [9], fast("Splash", holding("Toxic Orb", having("Poison Heal"))), slow(toss)],
];

const stages = [
  ["Swords Dance", [9], fast("Swords Dance, Strength, Strength"), slow(toss)],
  ["a self-drop and White Herb", [9], fast("Overheat", holding("White Herb")), slow(toss)],
  ["Contrary", [9], fast("Leaf Storm", having("Contrary")), slow(toss)],
  ["a Speed drop", [9], slow("Icy Wind"), fast(toss, { hp: 150 })],
  ["accuracy stages", [9], fast("Sand Attack, Double Team"), slow(toss)],
  ["Belly Drum and Sitrus Berry", [9], fast("Belly Drum, Strength", holding("Sitrus Berry")), slow(toss)],
  ["Intimidate", [5], fast("Strength"), slow("Splash", having("Intimidate"))],
  ["Intimidate and Inner Focus", [7, 8], fast("Strength", having("Inner Focus")), slow("Splash", having("Intimidate"))],
  ["Intimidate and Defiant", [9], fast("Strength", having("Defiant")), slow("Splash", having("Intimidate"))],
  ["Speed Boost", [9], slow(toss, having("Speed Boost")), fast(toss)],
  ["Weakness Policy", [9], fast("Bite", feeble), slow("Strength", holding("Weakness Policy"))],
  [
    "Throat Spray after a status move",
    [9],
    fast("Growl, Surf, Surf, Surf, Surf, Surf", holding("Throat Spray")),
    slow("Splash"),
  ],
  ["Focus Energy", [5, 6], fast("Focus Energy, Slash, Slash, Slash, Slash, Slash, Slash"), slow("Splash")],
];

const field = [
  [
    "Rain Dance",
    [9],
    fast("Rain Dance, Water Gun, Water Gun, Water Gun, Water Gun, Water Gun, Water Gun"),
    slow("Splash"),
  ],
  [
    "Sandstorm and Smooth Rock",
    [9],
    fast("Sandstorm", holding("Smooth Rock", having("Overcoat"))),
    slow("Splash", { hp: 160 }),
  ],
  ["Sand Stream", [5, 6], fast("Splash", having("Sand Stream")), slow(chip, { hp: 100 })],
  ["Snow Warning", [8, 9], fast("Blizzard", having("Snow Warning")), slow(chip, { hp: 300 })],
  ["the slower's weather stays", [9], fast("Flamethrower", having("Drought")), slow("Surf", having("Drizzle"))],
  [
    "two weathers in a tie",
    [9],
    slow("Flamethrower", having("Drought", { hp: 100 })),
    slow("Surf", having("Drizzle", { hp: 100 })),
  ],
  ["Swift Swim", [9], slow(toss, having("Swift Swim")), fast(toss), { weather: "rain" }],
  ["Grassy Surge", [7], fast("Splash", having("Grassy Surge")), slow(chip)],
  ["Electric Terrain", [7, 8], fast("Thunderbolt", { hp: 1 }), slow("Spore"), { terrain: "electric" }],
  [
    "Psychic Terrain",
    [9],
    slow("Quick Attack"),
    fast(`Psychic Terrain, ${chip}, ${chip}, ${chip}, ${chip}, ${chip}`, { hp: 20, stages: { def: 6 } }),
  ],
  ["Misty Terrain", [9], fast("Toxic"), slow(toss, { hp: 50 }), { terrain: "misty" }],
  ["Reflect", [9], fast("Reflect, Splash, Splash, Splash, Splash, Splash, Splash, Splash"), slow("Strength")],
  ["Light Screen and Light Clay", [5], fast("Light Screen", holding("Light Clay")), slow("Surf")],
  ["Brick Break", [9], fast("Brick Break, Strength"), slow("Splash"), { defenderSide: { reflect: true } }],
];

const survival = [
  ["2 to 5 hits on Rocky Helmet", [9], fast("Fury Swipes"), slow("Splash", holding("Rocky Helmet"))],
  ["Focus Sash", [9], fast("Crunch"), slow(toss, holding("Focus Sash", { level: 5 }))],
  ["Sturdy and two hits", [5], fast("Double Hit"), slow(toss, having("Sturdy", { level: 5 }))],
  ["Disguise", [7, 8], fast("Night Shade"), slow("Splash", having("Disguise", { species: "Mimikyu", hp: 120 }))],
  ["Sitrus Berry", [9], fast(toss), slow("Splash", holding("Sitrus Berry"))],
  ["Figy Berry", [6, 7, 8], fast(chip), slow("Splash", holding("Figy Berry"))],
  [
    "Cheek Pouch and a resist berry",
    [9],
    fast("Night Slash"),
    slow("Splash", holding("Colbur Berry", having("Cheek Pouch", { hp: 200 }))),
  ],
  ["Unnerve", [9], fast(toss, having("Unnerve")), slow("Splash", holding("Sitrus Berry"))],
  ["Knock Off before a berry", [9], fast("Knock Off"), slow("Splash", holding("Sitrus Berry"))],
  ["Lum Berry", [9], fast("Spore", { hp: 1 }), slow(toss, holding("Lum Berry"))],
  ["Salac Berry", [9], slow(toss, holding("Salac Berry")), fast(toss)],
  ["Leftovers", [9], fast(chip), slow("Splash", holding("Leftovers"))],
  ["Recover", [8, 9], fast("Recover"), slow(toss)],
  ["Moonlight in sand", [9], fast("Moonlight"), slow(toss, having("Overcoat")), { weather: "sand" }],
  ["Rest", [5, 9], slow("Rest"), fast(toss)],
  ["Rest and Chesto Berry", [9], slow(`Rest, ${toss}`, holding("Chesto Berry")), fast(toss, { hp: 200 })],
  ["Protect in a row", [5, 6], fast("Protect", { hp: 200 }), slow(toss)],
  ["Protect between attacks", [9], slow(`Protect, ${toss}`), fast(toss, { status: "poison" })],
  ["Feint", [9], fast("Feint"), slow("Protect", { hp: 1 })],
  ["Water Absorb", [9], fast(`${toss}, Surf`), slow("Splash", having("Water Absorb"))],
  ["Static", [9], fast(toss), slow(toss, having("Static"))],
  ["Flame Body", [9], fast("Strength"), slow(chip, having("Flame Body"))],
  ["Effect Spore", [9], fast(toss), slow(toss, having("Effect Spore"))],
  ["Iron Barbs", [5], fast(toss), slow(toss, having("Iron Barbs"))],
  ["Mummy", [9], fast("Strength", having("Huge Power")), slow("Splash", having("Mummy"))],
];

const turns = [
  ["a charge", [9], fast("Solar Beam"), slow(chip)],
  ["no charge in the sun", [9], fast("Solar Beam"), slow(chip), { weather: "sun" }],
  ["Power Herb", [9], fast("Meteor Beam", holding("Power Herb")), slow(toss)],
  ["Fly", [9], fast("Fly"), slow(toss)],
  ["a recharge", [5, 9], fast("Hyper Beam"), slow(chip)],
  ["a rampage", [5, 9], fast("Outrage, Splash", feeble), slow("Splash", { hp: 150 })],
  ["a rampage ends in confusion", [9], fast("Outrage", { hp: 1 }), slow("Splash", { stages: { def: 6 } })],
  ["a rampage cut short by Protect", [9], fast("Outrage", { hp: 1 }), slow("Splash, Protect", { stages: { def: 6 } })],
  [
    "a rampage cut short by paralysis",
    [9],
    fast("Outrage", { hp: 20, status: "paralysis" }),
    slow("Splash", { hp: 90, stages: { def: 6 } }),
  ],
  ["Gigaton Hammer", [9], fast("Gigaton Hammer"), slow("Splash")],
  ["Fury Cutter", [5, 9], fast("Fury Cutter", feeble), slow("Splash")],
  ["Metronome", [9], fast("Tackle", holding("Metronome")), slow("Splash")],
  ["Protean", [8, 9], fast("Tackle, Shadow Sneak", having("Protean")), slow(toss)],
];

/** An order may name a move more than once. */
function entrant({ policy, moves, ...rest }) {
  return [{ ...rest, moves: [...new Set(moves)] }, policy ?? moves];
}

export const duels = [order, costs, statuses, stages, field, survival, turns]
  .flat()
  .flatMap(([title, generations, first, second, field]) => {
    const [[a, ofA], [b, ofB]] = [entrant(first), entrant(second)];
    return generations.map((generation) => ({ title, generation, input: { a, b, field, policy: { a: ofA, b: ofB } } }));
  });
