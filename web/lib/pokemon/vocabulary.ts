import { maxEv, maxStatPoints, maxTotalEvs, maxTotalStatPoints } from "#core/pokemon-light";
import { Catalogue, type Named, titleCase } from "../names.js";

export const stats = ["hp", "atk", "def", "spa", "spd", "spe"] as const;
export const stagedStats = ["atk", "def", "spa", "spd", "spe", "accuracy", "evasion"] as const;
export type Stat = (typeof stats)[number];
export type StagedStat = (typeof stagedStats)[number];

export const statNames: Record<Stat, string> = {
  hp: "HP",
  atk: "Attack",
  def: "Defense",
  spa: "Sp. Atk",
  spd: "Sp. Def",
  spe: "Speed",
};
export const shortStatNames: Record<Stat, string> = {
  hp: "HP",
  atk: "Atk",
  def: "Def",
  spa: "SpA",
  spd: "SpD",
  spe: "Spe",
};
export const stageNames: Record<Stat | StagedStat, string> = { ...statNames, accuracy: "Accuracy", evasion: "Evasion" };

export type Generation = 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | "champions";
export const generations = [1, 2, 3, 4, 5, 6, 7, 8, 9, "champions"] as const;

/** As it reads after "in". */
export const generationName = (generation: number | "champions"): string =>
  generation === "champions" ? "Champions" : `generation ${generation}`;

export const categories = ["physical", "special", "status"] as const;
export const targets = ["foe", "foes", "self", "ally", "all"] as const;
export const evCaps = { perStat: maxEv, total: maxTotalEvs };

/** What a monster's `evs` hold, and the level that it has unless told. */
export interface Training {
  perStat: number;
  total: number;
  /** What each stat has unless told. */
  usual: number;
  /** In the singular, within a sentence. */
  noun: string;
  /** In the plural, to start one. */
  label: string;
  level: number;
}

const byEvs: Training = { ...evCaps, usual: 0, noun: "EV", label: "EVs", level: 100 };
const byStatExperience: Training = { ...byEvs, total: stats.length * maxEv, usual: maxEv };
const byStatPoints: Training = {
  perStat: maxStatPoints,
  total: maxTotalStatPoints,
  usual: 0,
  noun: "stat point",
  label: "Stat points",
  level: 50,
};

export const trainingIn = ({ loadedAs }: { loadedAs: Generation }): Training =>
  loadedAs === "champions" ? byStatPoints : loadedAs <= 2 ? byStatExperience : byEvs;

export const mostSpikes = (generation: number): number => (generation < 3 ? generation - 1 : 3);

/** Something that only some generations have. */
export interface Dated extends Named {
  since?: number;
  until?: number;
}

export const isIn = (generation: number, { since = 1, until = 9 }: Partial<Dated>): boolean =>
  generation >= since && generation <= until;

/** Each row is a slug, then any other names for it. */
function catalogue(noun: string, rows: string, dates: Record<string, Partial<Dated>> = {}): Catalogue<Dated> {
  const names = rows.split(", ").map((row) => row.split(" ") as [string, ...string[]]);
  const entries = names.map(([slug]) => ({ slug, name: titleCase(slug), ...dates[slug] }));
  return new Catalogue(
    noun,
    entries,
    names.flatMap(([slug, ...others]) => others.map((other) => [other, slug] as const)),
  );
}

const typeSlugs =
  "normal, fire, water, electric, grass, ice, fighting, poison, ground, flying, psychic, bug, rock, ghost, dragon, dark, steel, fairy";
export const types: Catalogue<Dated> = catalogue("type", typeSlugs, {
  dark: { since: 2 },
  steel: { since: 2 },
  fairy: { since: 6 },
});
export const teraTypes: Catalogue<Dated> = catalogue("Tera type", `${typeSlugs}, stellar`);

export const statuses: Catalogue<Dated> = catalogue(
  "status",
  "burn brn burned, paralysis par paralyzed paralysed, poison psn poisoned," +
    " bad-poison tox toxic badly-poisoned, sleep slp asleep, freeze frz frozen",
);

export const weathers: Catalogue<Dated> = catalogue(
  "weather",
  "sun sunny, rain, sand sandstorm, hail, snow, harsh-sunshine, heavy-rain, strong-winds",
  {
    sun: { since: 2 },
    rain: { since: 2 },
    sand: { since: 2 },
    hail: { since: 3, until: 8 },
    snow: { since: 9 },
    "harsh-sunshine": { since: 6 },
    "heavy-rain": { since: 6 },
    "strong-winds": { since: 6 },
  },
);

export const terrains: Catalogue<Dated> = catalogue(
  "terrain",
  "electric electric-terrain, grassy grassy-terrain, misty misty-terrain, psychic psychic-terrain",
  { electric: { since: 6 }, grassy: { since: 6 }, misty: { since: 6 }, psychic: { since: 7 } },
);

export const genders: Catalogue<Dated> = catalogue("gender", "male m, female f, none n genderless");

export interface Nature extends Named {
  raised: Stat;
  lowered: Stat;
}

/** Each row raises one stat, and each column lowers one, in this order. */
const natureStats = ["atk", "def", "spe", "spa", "spd"] as const;
const natureRows = [
  "hardy lonely brave adamant naughty",
  "bold docile relaxed impish lax",
  "timid hasty serious jolly naive",
  "modest mild quiet bashful rash",
  "calm gentle sassy careful quirky",
];

export const natures: Catalogue<Nature> = new Catalogue(
  "nature",
  natureStats.flatMap((raised, row) =>
    (natureRows[row] as string)
      .split(" ")
      .map((slug, column) => ({ slug, name: titleCase(slug), raised, lowered: natureStats[column] as Stat })),
  ),
);

/** The switches of a side of the field, each with its first generation. */
export const sideConditions = {
  reflect: 1,
  lightScreen: 1,
  auroraVeil: 7,
  tailwind: 4,
  stealthRock: 4,
  protect: 2,
  helpingHand: 3,
  friendGuard: 5,
  flowerGift: 4,
  battery: 7,
  powerSpot: 8,
  steelySpirit: 8,
  powerTrick: 4,
  charge: 3,
  focusEnergy: 1,
  foresight: 2,
  leechSeed: 1,
  saltCure: 9,
  switchingOut: 2,
  moveCondition: 3,
};

export const fieldConditions = {
  doubles: 3,
  gravity: 4,
  trickRoom: 4,
  magicRoom: 5,
  wonderRoom: 5,
  fairyAura: 6,
  darkAura: 6,
  auraBreak: 6,
  beadsOfRuin: 9,
  swordOfRuin: 9,
  tabletsOfRuin: 9,
  vesselOfRuin: 9,
};

export const moveFlags = [
  "contact",
  "protect",
  "magicCoat",
  "snatch",
  "mirrorMove",
  "punch",
  "bite",
  "pulse",
  "sound",
  "bullet",
  "slicing",
  "wind",
  "powder",
  "heal",
  "charge",
  "recharge",
  "defrost",
  "gravity",
  "cantUseTwice",
  "noParentalBond",
  "hasSecondary",
  "alwaysCritical",
  "ignoresAbility",
  "ignoresStages",
  "hitsDefence",
  "accuracyPerHit",
  "crashes",
  "selfDestructs",
  "thawsTarget",
  "rampages",
  "binds",
  "hides",
  "onField",
] as const;
