/** Directed cases that need too many things at once for a random search to meet. Mew fills every other role. */

const attack = (move, attacker, defender, field) => ({
  attacker: { species: "Mew", ...attacker },
  defender: { species: "Mew", ...defender },
  move,
  field,
});
const by = (kind, side, names, inputFor) =>
  names.split(", ").map((name) => ({ generation: 9, kind, name, side, input: inputFor(name) }));
const attacking = (names, move, attacker, defender, field) =>
  by("ability", "attacker", names, (ability) => attack(move, { ...attacker, ability }, defender, field));
const defending = (names, move, attacker, defender) =>
  by("ability", "defender", names, (ability) => attack(move, attacker, { ...defender, ability }));
const intimidating = { ability: "Intimidate", abilityOn: true };
const keepers = { "Blue Orb": "Kyogre", "Red Orb": "Groudon", "Rusted Shield": "Zamazenta", "Rusted Sword": "Zacian" };

export const arranged = [
  ...attacking(
    "Clear Body, Defiant, Full Metal Body, Guard Dog, Hyper Cutter, Inner Focus, Oblivious, Own Tempo, White Smoke",
    "Strength",
    {},
    intimidating,
  ),
  ...attacking("As One (Glastrier), As One (Spectrier), Unnerve", "Crunch", {}, { item: "Colbur Berry" }),
  ...attacking("Battle Bond", "Water Shuriken", { species: "Greninja-Ash" }),
  ...attacking("Prankster", "Nature Power", {}, { species: "Umbreon" }),
  ...attacking("Slush Rush", "Electro Ball", {}, {}, { weather: "snow" }),
  ...attacking("Surge Surfer", "Electro Ball", {}, {}, { terrain: "electric" }),
  ...attacking("Swift Swim", "Electro Ball", {}, {}, { weather: "rain" }),
  ...defending("Ripen", "Crunch", {}, { item: "Colbur Berry" }),
  ...by("item", "attacker", "Burn Drive, Chill Drive, Douse Drive, Shock Drive", (item) =>
    attack("Techno Blast", { item }, { species: "Gengar" }),
  ),
  ...by("item", "attacker", "Booster Energy", (item) =>
    attack("Strength", { species: "Great Tusk", item, boostedStat: "auto" }),
  ),
  ...by("item", "attacker", "Clear Amulet", (item) => attack("Strength", { item }, intimidating)),
  ...by("item", "defender", "Ability Shield", (item) =>
    attack("Earthquake", { ability: "Mold Breaker" }, { ability: "Levitate", item }),
  ),
];

/** Knock Off gains nothing against these, where it would against any other item. */
export const kept = Object.entries(keepers).map(([item, species]) => ({
  name: item,
  input: attack("Knock Off", {}, { species, item }),
}));

/** Each changes a move's later hits, so the totals are compared. */
export const laterHits = {
  Gooey: attack("Gyro Ball", { ability: "Parental Bond" }, { ability: "Gooey" }),
  "Tangling Hair": attack("Gyro Ball", { ability: "Parental Bond" }, { ability: "Tangling Hair" }),
  "Lingering Aroma": attack("Double Hit", { ability: "Technician" }, { ability: "Lingering Aroma" }),
  Mummy: attack("Double Hit", { ability: "Technician" }, { ability: "Mummy" }),
  "Wandering Spirit": attack("Double Hit", { ability: "Technician" }, { ability: "Wandering Spirit" }),
  "Parental Bond": attack("Strength", { ability: "Parental Bond" }),
  "Power-Up Punch": attack("Power-Up Punch", { ability: "Parental Bond" }),
  "Sand Spit": attack("Twin Beam", {}, { species: "Regirock", ability: "Sand Spit" }),
  "Seed Sower": { ...attack("Bullet Seed", {}, { ability: "Seed Sower" }), assume: { hits: 3 } },
  Stamina: attack("Double Hit", {}, { ability: "Stamina" }),
  "Triple Axel": attack("Triple Axel"),
  "Triple Kick": attack("Triple Kick"),
  "Water Compaction": attack("Triple Dive", {}, { ability: "Water Compaction" }),
  "Weak Armor": attack("Double Hit", {}, { ability: "Weak Armor" }),
};

const list = (names) => names.split(/,\s+/);

/** Named by the peer only in its lists of what can be ignored, in its wording, or for Z-Moves and Dynamax. */
export const withoutEffect =
  list(`Aroma Veil, Big Pecks, Damp, Disguise, Flower Veil, Friend Guard, Good as Gold, Gulp Missile,
  Ice Face, Illuminate, Immunity, Insomnia, Keen Eye, Leaf Guard, Limber, Magic Bounce, Magma Armor, Multitype, Overcoat,
  Pastel Veil, Power Construct, RKS System, Sand Veil, Schooling, Shield Dust, Shields Down, Snow Cloak, Stance Change,
  Sticky Hold, Sturdy, Suction Cups, Sweet Veil, Tangled Feet, Telepathy, Tera Shift, Thermal Exchange, Vital Spirit,
  Water Veil, Wonder Skin, Zen Mode, Zero to Hero, Behemoth Bash, Behemoth Blade, Clangorous Soul, Dynamax Cannon,
  Energy Ball, Hail, Metronome, Moonblast, Pain Split, Psychic, Thunderbolt, Tri Attack`);

/** The peer's rule for these never fires, or is one of the deliberate differences. */
export const notComparable =
  list(`Assurance, Lash Out, Gale Wings, Triage, Mirror Armor, Unseen Fist, TR24, TR28, TR34, TR39, TR53,
  TR55, TR64, TR66, TR72, TR73`);
