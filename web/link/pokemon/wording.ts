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
    evs: "EVs",
    tera: "Tera type",
    usesInARow: "uses in a row",
    poisonedTurns: "turns poisoned",
    entry: "open entry",
    "filter.minPower": "least power",
    "filter.maxPower": "most power",
    "least.uses": "uses",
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
    "field.weather": words.weathers,
    "field.terrain": { nameOf: (slug) => `${words.terrains.nameOf(slug)} Terrain` },
  },
});
