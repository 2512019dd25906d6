import { InputError } from "../../input-error.js";
import * as is from "../../schema.js";
import type { LightPokemonRules, PokemonMonster } from "../types.js";
import { partsOf, type SetParts } from "./export.js";
import { factsOf } from "./facts.js";
import { draftsIn } from "./import.js";
import { limits } from "./limits.js";
import { lineBreak } from "./lines.js";
import { packSet, splitPacked } from "./packed.js";
import { setRefusals } from "./remarks.js";
import type { SetStart } from "./types.js";

/** The parts to write again: those that differ, and those that share a line with one of them. */
function staleParts(before: SetParts, after: SetParts, sources: ReadonlyMap<string, number[]>): Set<string> {
  const stale = new Set(Object.keys(after).filter((part) => `${before[part]}` !== `${after[part]}`));
  for (const part of stale) {
    // The first line, as it is written, has the item and the gender.
    if (part === "Species" || part === "Item") stale.add("Species").add("Item").add("Gender");
    // Without a line for them, its moves may imply its IVs.
    if (part === "Moves" && !sources.has("IVs")) stale.add("IVs");
    for (const [other, lines] of sources) {
      if (lines.some((line) => sources.get(part)?.includes(line))) stale.add(other);
    }
  }
  return stale;
}

/**
 * Gives the set at `start` another monster. Only the lines that this changes are written again, so its
 * nickname and extras, its team's heading and all the other text stay as they were.
 */
export function rewriteSet(text: string, start: SetStart, monster: PokemonMonster, rules: LightPokemonRules): string {
  is.parse(is.record({ text: is.text(limits.bytes) }), { text });
  const { line, place: wanted = 1 } = typeof start === "object" && start ? start : { line: start };
  const draft = draftsIn(text, rules).find((each) => each.line === line && (each.place ?? 1) === wanted);
  const set = draft?.finished();
  if (!draft || !set) throw new InputError("line", setRefusals.noSetThere());
  const after = partsOf({ ...set, monster }, rules);
  const stale = staleParts(partsOf(set, rules), after, draft.sources);

  // Lines and what ends them, in turn.
  const pieces = text.split(new RegExp(`(${lineBreak.source})`));
  if (draft.place) {
    if (stale.size === 0) return text;
    const { lead, sets } = splitPacked(pieces[2 * line - 2] as string);
    const packed = sets.with(draft.place - 1, packSet(factsOf({ ...set, monster }, rules)));
    return pieces.with(2 * line - 2, lead + packed.join("]")).join("");
  }
  const ending = pieces[2 * line - 1] ?? pieces[1] ?? "\n";
  const indent = /^[ \t]*/.exec(pieces[2 * line - 2] as string)?.[0];
  const gone = new Set([...stale].flatMap((part) => draft.sources.get(part) ?? []));
  const added = new Map<number, string[]>();
  let place = line;
  for (const [part, lines] of Object.entries(after)) {
    // A part that is new goes after the one before it.
    place = draft.sources.get(part)?.at(-1) ?? place;
    if (stale.has(part)) added.set(place, [...(added.get(place) ?? []), ...lines.map((each) => indent + each)]);
  }

  let written = "";
  for (let at = 0; at < pieces.length; at += 2) {
    const number = at / 2 + 1;
    const lines = [...(gone.has(number) ? [] : [pieces[at]]), ...(added.get(number) ?? [])];
    if (lines.length > 0) written += lines.join(ending) + (pieces[at + 1] ?? "");
  }
  return written;
}
