import { mostFoes } from "../../lib/go/matchup-vocabulary.js";
import { shownName } from "../../lib/go/matchup-words.js";
import type { GoDex, LightGoRules } from "../../lib/go/types.js";
import { stats } from "../../lib/go/vocabulary.js";
import { InputError } from "../../lib/input-error.js";
import { longestName, suggestion } from "../../lib/names.js";
import { quoted } from "../../lib/schema.js";
import { checkFoe, type Foe, itemOf } from "./foes.js";

/** A list of opponents as people type or paste it: one a line, or names between commas. */

const longestText = 20_000;
/** So that the link, with the rest of its keys, can still be opened. */
const longestList = 7000;

const bullet = /^\s*(?:[-*•]\s*|#?\d+[.)]\s+)/;
const spread = /\b(\d+)\s*[-/]\s*(\d+)\s*[-/]\s*(\d+)\b/;
const levelMark = /\b(?:l|lvl?|level)\.?\s*(\d+(?:\.\d+)?)\b/i;
const shadowMark = /^shadow[\s_]+|[\s_(-]+shadow\)?$/i;

class Unread extends Error {}

/** Bare numbers after a name are a level, three IVs, or both in that order, as PvPoke exports them. */
function addNumbers(foe: Foe, numbers: number[]): void {
  if (![0, 1, 3, 4].includes(numbers.length)) throw new Unread("its numbers must be a level, three IVs, or both");
  // As in "Lv 20,5", with a decimal comma.
  if (numbers.length % 3 === 1 && foe.level !== undefined) throw new Unread("it has two levels; write a half as 20.5");
  if (numbers.length % 3 === 1) foe.level = numbers.shift();
  const [attack, defense, stamina] = numbers;
  if (attack !== undefined) foe.ivs = { attack, defense, stamina };
}

function foesInLine(dex: GoDex, line: string): Foe[] {
  const found: { foe: Foe; numbers: number[] }[] = [];
  function readName(name: string): void {
    const last = found.at(-1);
    const move = last && dex.moves.find(name);
    const bare = name.replace(shadowMark, "");
    const species = dex.species.find(name) ?? dex.species.find(bare);
    if (last && /^\d+(\.\d+)?$/.test(name)) last.numbers.push(Number(name));
    else if (last && /^\(?shadow\)?$/i.test(name)) last.foe.shadow = true;
    else if (move) last.foe.moves = [...(last.foe.moves ?? []), move.slug];
    else if (species) {
      const foe = { species: species.slug, ...(!dex.species.find(name) && { shadow: true }) };
      found.push({ foe, numbers: [] });
    } else {
      const known = [...dex.species.all, ...(last ? dex.moves.all : [])].map((entry) => entry.name);
      const kind = last ? "species or move" : "species";
      throw new Unread(`${quoted(name.slice(0, longestName))} is no known ${kind}; ${suggestion(bare, known)}`);
    }
  }
  // A spreadsheet may quote every cell, and a Japanese keyboard types wide digits.
  const plain = line.normalize("NFKC").replaceAll('"', "");
  for (const part of plain.replace(bullet, "").split(/[,;|\t]/)) {
    const [ivs, level] = [part.match(spread), part.match(levelMark)];
    const names = part.replace(spread, "/").replace(levelMark, "/");
    const isWhole = dex.species.find(names.replace(shadowMark, "")) !== undefined && !ivs && !level;
    for (const name of isWhole ? [names] : names.split(/[/:+]/)) if (/[\p{L}\p{N}]/u.test(name)) readName(name.trim());
    const foe = found.at(-1)?.foe;
    if (!foe && (ivs || level)) throw new Unread("it must start with a species");
    if (foe && ivs) addNumbers(foe, ivs.slice(1).map(Number));
    if (foe && level) foe.level = Number(level[1]);
  }
  for (const { foe, numbers } of found) addNumbers(foe, numbers);
  return found.map(({ foe }) => foe);
}

/** The items of a link's `foes`, and a sentence for each line that cannot be read. */
export function readFoes(rules: LightGoRules, text: string): { items: string[]; problems: string[] } {
  if (text.length > longestText) return { items: [], problems: [`The list is over ${longestText} characters`] };
  const [items, problems] = [new Set<string>(), [] as string[]];
  for (const [place, line] of text.split(/\r\n?|\n/).entries()) {
    try {
      for (const foe of foesInLine(rules.dex, line)) {
        checkFoe(rules, foe);
        items.add(itemOf(foe));
      }
    } catch (error) {
      if (!(error instanceof Unread || error instanceof InputError)) throw error;
      // Suggestions are costly, and nobody reads more than a few.
      if (problems.push(`Line ${place + 1}: ${error.message}`) >= 5) break;
    }
  }
  if (items.size > mostFoes) problems.push(`The list has ${items.size} Pokémon, and the most is ${mostFoes}`);
  else if ([...items].join().length > longestList) problems.push("The list is too long for a link; name fewer moves");
  return { items: [...items], problems };
}

/** A line that `readFoes` reads back. */
export const lineOf = (dex: GoDex, foe: Foe): string =>
  [
    shownName(dex.species.nameOf(foe.species), foe),
    ...(foe.moves ?? []).map((move) => dex.moves.nameOf(move)),
    foe.ivs && stats.map((stat) => foe.ivs?.[stat] ?? 15).join("/"),
    foe.level && `Lv ${foe.level}`,
  ]
    .filter(Boolean)
    .join(", ");
