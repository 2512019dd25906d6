import { plural } from "../../lib/format.js";
import { titleCase } from "../../lib/names.js";
import type { PokemonDex } from "../../lib/pokemon/types.js";
import * as words from "../../lib/pokemon/vocabulary.js";
import type { Wording } from "../format.js";

export function conditionName(key: string): string {
  if (key === "moveCondition") return "Move’s condition";
  if (key === "switchingOut") return "Switching out";
  return titleCase(key.replace(/[A-Z]/g, " $&")).replace(" Of ", " of ");
}

const switches = Object.keys({ ...words.fieldConditions, ...words.sideConditions, spikes: 0 });

export const wordingOf = (dex: PokemonDex): Wording => ({
  statNames: { ...words.stageNames, ...words.shortStatNames },
  labels: {
    ...Object.fromEntries(switches.map((key) => [`field.${key}`, conditionName(key)])),
    evs: `${words.trainingIn(dex).noun}s`,
    tera: "Tera type",
    teraType: "Tera type",
    zMove: "Z-Move",
    dynamax: "Dynamax",
    gigantamax: "Gigantamax",
    usesInARow: "uses in a row",
    poisonedTurns: "turns poisoned",
    entry: "open entry",
    "roster.faces": "opponents",
    "filter.minPower": "least power",
    "filter.maxPower": "most power",
    "least.uses": "uses",
    "grid.yours": "your team",
    "grid.theirs": "their team",
    "speed.foes": "change to every foe",
    "spread.atLeast": "least to spend",
    "assume.critical": "a critical hit",
    "field.multipliers": "own multipliers",
  },
  phrases: {
    evs: (spread) => `${spread} ${words.trainingIn(dex).noun}s`,
    ivs: (spread) => `${spread} IVs`,
    stats: (spread) => `${spread} pinned`,
    stages: (stages) => stages,
    tera: (type) => `Tera ${type}`,
    teraType: (type) => `Tera type ${type}`,
    boostedStat: (stat) => (stat === "Auto" ? "best stat boosted" : `${stat} boosted`),
    alliesFainted: (count) => `${count} ${count === "1" ? "ally" : "allies"} fainted`,
    timesHit: (count) => `hit ${plural(Number(count), "time")}`,
    happiness: (value) => `happiness ${value}`,
    "assume.hits": (count) => plural(Number(count), "hit"),
    "field.spikes": (count) => `${plural(Number(count), "layer")} of Spikes`,
    "field.multipliers": (factors) => `×${factors.replaceAll(", ", " ×")}`,
  },
  names: {
    "": dex.species,
    move: dex.moves,
    moves: dex.moves,
    policy: dex.moves,
    ability: dex.abilities,
    item: dex.items,
    nature: words.natures,
    status: words.statuses,
    gender: words.genders,
    boostedStat: { nameOf: (slug) => words.shortStatNames[slug as words.Stat] ?? titleCase(slug) },
    "field.weather": words.weathers,
    "field.terrain": { nameOf: (slug) => `${words.terrains.nameOf(slug)} Terrain` },
  },
});
