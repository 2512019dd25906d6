import type { GoDex } from "../../lib/go/types.js";
import { statNames } from "../../lib/go/vocabulary.js";
import type { Wording } from "../format.js";
import { raidLabels, raidNames, raidPhrases } from "./raid.js";

export const wordingOf = (dex: GoDex): Wording => ({
  statNames,
  labels: {
    ...raidLabels,
    "move.by": "move’s user",
    gymDefender: "gym defender",
    "field.megaBoost": "ally’s Mega",
    "powerUp.to": "level to reach",
    cpCap: "CP cap",
    as: "form to rank",
    "seen.ivs": "appraisal bars",
    ivFloor: "IV floor",
    "seen.cp": "CP",
    "seen.hp": "HP",
    "seen.stars": "appraisal",
    "seen.level": "level seen",
    "seen.origin": "origin",
    "seen.asCaught": "never powered up",
  },
  phrases: {
    ...raidPhrases,
    "field.weather": (weather) => `${weather} weather`,
    "field.friendship": (level) => `${level} Friend`,
    "field.megaBoost": (kind) => `${kind.toLowerCase()} Mega ally`,
    "field.charge": (charge) => `${charge} charge`,
  },
  names: {
    ...raidNames(dex),
    "": dex.species,
    moves: dex.moves,
    move: dex.moves,
    as: dex.species,
    league: dex.leagues,
  },
});
