import { nameKey } from "../../names.js";
import type { PokemonStats } from "../records.js";
import { type Stat, shortStatNames, statNames, stats } from "../vocabulary.js";
import { mistake } from "./mistake.js";
import { mistakes } from "./remarks.js";

const statsByName = new Map<string, Stat>([
  ...stats.flatMap((stat) => [stat, nameKey(statNames[stat])].map((name) => [name, stat] as const)),
  ["defence", "def"],
  ["satk", "spa"],
  ["specialattack", "spa"],
  ["sdef", "spd"],
  ["specialdefense", "spd"],
]);

export interface Spread {
  values: Partial<PokemonStats>;
  /** The newer form marks the nature here: `252+ Atk / - SpA`. */
  raised?: Stat;
  lowered?: Stat;
}

/** Reads `252 Atk / 4 SpD / 252 Spe`. */
export function readSpread(what: string, text: string): Spread {
  const parts = text.split("/").map((part) => part.trim());
  // Older exports write "SDef" for Sp. Def, and then mean Speed by "Spd".
  const hasOldNames = /\bS(Atk|Def)\b/i.test(text);
  const spread: Spread = { values: {} };
  const seen = new Set<Stat>();
  for (const part of parts.filter(Boolean)) {
    const [, amount, sign, name] = part.match(/^(\d*) ?([+−–-]?) ?(\p{L}[\p{L}. ]*)$/u) ?? [];
    if (!name || !(amount || sign)) {
      throw mistake(mistakes.spreadPart({ label: what, given: part }));
    }
    const stat = hasOldNames && nameKey(name) === "spd" ? "spe" : statsByName.get(nameKey(name));
    if (!stat) throw mistake(mistakes.unknownStat({ given: name }));
    if (seen.has(stat)) throw mistake(mistakes.repeatedStat({ label: what, stat: shortStatNames[stat] }));
    seen.add(stat);
    if (amount) spread.values[stat] = Number(amount);
    if (sign) spread[sign === "+" ? "raised" : "lowered"] = stat;
  }
  return spread;
}

/** Empty if every stat has the usual value. */
export const writeSpread = (values: Partial<PokemonStats>, usual?: number): string =>
  stats
    .filter((stat) => (values[stat] ?? usual) !== usual)
    .map((stat) => `${values[stat]} ${shortStatNames[stat]}`)
    .join(" / ");
