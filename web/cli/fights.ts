import { Option } from "commander";
import type { Advice } from "../lib/duel.js";
import { formatChance } from "../lib/format.js";
import { InputError } from "../lib/input-error.js";
import { toNumber } from "../lib/number-text.js";
import { quoted } from "../lib/schema.js";
import { formatWin, noticeable } from "../lib/win-chance.js";
import { columns } from "./terminal.js";

/** What `duel` and `challenge` share. */

export const effortOption = (): Option =>
  new Option("--effort <share>", "of the full search, from 0.0001 to 1 (default: 1, up to five seconds)").argParser(
    (text) => toNumber(text),
  );

/** A column is left out where it has nothing to say. A choice that is not advised may have been searched less. */
export function adviceLines(title: string, chanceHeading: string, advice: readonly Advice[]): string[] {
  if (advice.length === 0) return [];
  const isMixed = advice.filter(({ share }) => share > 0).length > 1;
  const isOpen = advice.some(({ gap }) => gap >= noticeable);
  const headings = [title, chanceHeading, ...(isOpen ? ["Gap"] : []), isMixed ? "Play it" : ""];
  const rows = advice.map((each) => [
    each.text,
    formatWin(each),
    ...(isOpen ? [formatChance(each.gap)] : []),
    each.share === 0 ? "" : isMixed ? formatChance(each.share) : "advised",
  ]);
  return ["", ...columns({ headings, rows })];
}

/** A monster as one word: `rockitten`, or with its level, `rockitten:12`. */
export function monsterWord(word: string): { species: string; level?: string } {
  const [species = "", level, ...rest] = word.split(":").map((part) => part.trim());
  if (species === "" || level === "" || rest.length > 0) {
    throw new InputError(quoted(word), "must be a species, or a species and its level, such as rockitten:12");
  }
  return { species, level };
}
