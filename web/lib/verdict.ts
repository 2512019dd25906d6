import type { Advice, Choice, DuelChances, Estimate, WinChance } from "./duel.js";
import { formatChance } from "./format.js";
import type { CorePolicy } from "./policy.js";
import { phrasebook, type Remark } from "./remarks.js";
import * as is from "./schema.js";
import { formatChanceRange, knownLength, likelyWin, noticeable, winRange } from "./win-chance.js";

/** What the core is asked of any game's duel, and what is made of its answer. */

export interface Terms {
  policies: [CorePolicy, CorePolicy];
  effort: number;
  seed: number;
  wantsAdvice: boolean;
}

interface CoreAdvice {
  code: number;
  share: number;
  win: number;
  draw: number;
  unresolved: number;
  gap: number;
  estimate: Estimate | undefined;
}

export interface Verdict {
  odds: Omit<DuelChances, "gap" | "estimate" | "turns"> & { turns: readonly number[] };
  gap: number;
  estimate: Estimate | undefined;
  decisions: readonly Record<"a" | "b", readonly CoreAdvice[]>[];
  isFinal: boolean;
}

export const leastEffort = 1e-4;

export const effortKeys = {
  effort: is.orElse(is.decimal(leastEffort, 1), 1),
  seed: is.orElse(is.whole(0, 2 ** 32 - 1), 1),
};

export const chancesOf = ({ odds, gap, estimate }: Verdict): DuelChances => ({
  ...odds,
  turns: [...odds.turns],
  gap,
  ...(estimate && { estimate }),
});

/** The advised choices first, then the others from the best for that side. */
export function adviceOf(
  list: readonly CoreAdvice[] = [],
  side: "a" | "b",
  choiceOf: (code: number) => Choice,
): Advice[] {
  const worth = (each: WinChance): number => (side === "a" ? 1 : -1) * (likelyWin(each) + each.draw / 2);
  return list
    .map(({ code, estimate, ...figures }) => ({ ...choiceOf(code), ...figures, ...(estimate && { estimate }) }))
    .sort((first, second) => second.share - first.share || worth(second) - worth(first));
}

/** Searches afresh with eight times the effort each time, which costs a seventh more than the last alone. */
export function* sharpening<Result extends { isFinal: boolean }>(
  effort: number,
  resultAt: (effort: number) => Result,
): Generator<Result> {
  for (const part of [1 / 512, 1 / 64, 1 / 8, 1]) {
    if (effort * part < leastEffort) continue;
    const result = resultAt(effort * part);
    yield result;
    if (result.isFinal) return;
  }
}

const boundsNotes = phrasebook({
  sampled: ({
    fights,
    least,
    most,
    proven,
    unresolved,
  }: Record<"fights" | "least" | "most" | "proven" | "unresolved", number>) =>
    `An estimate from ${fights} sampled fights: ${formatChanceRange([least, most])} at 95% confidence. Worked out` +
    ` exactly, ${formatChance(proven)} are wins and ${formatChance(unresolved)} unresolved.`,
  searchStopped: ({ gap }: { gap: number }) =>
    `The search stopped at its budget. It has not ruled out play that would move the chance by up to ${formatChance(gap)}.`,
});

export function notesOnBounds(chance: WinChance): (Remark | false | undefined)[] {
  const { win: proven, unresolved, gap, estimate } = chance;
  const [least, most] = winRange(chance);
  return [
    estimate && boundsNotes.sampled({ fights: estimate.fights, least, most, proven, unresolved }),
    gap >= noticeable && boundsNotes.searchStopped({ gap }),
  ];
}

/** "(2% draws, sampled); the fight lasts about 4.1 turns.", to end a sentence that gave the chance. */
export function endOfSentence(chances: DuelChances): string {
  const { draw, unresolved, gap, estimate } = chances;
  const others = [
    draw >= noticeable && `${formatChance(draw)} draws`,
    unresolved >= noticeable && (estimate ? "sampled" : `${formatChance(unresolved)} unresolved`),
    gap >= noticeable && `perfect play could move it by up to ${formatChance(gap)}`,
  ].filter(Boolean);
  const turns = knownLength(chances);
  const length = turns ? `; the fight lasts about ${turns} turn${turns === "1" ? "" : "s"}` : "";
  return `${others.length > 0 ? ` (${others.join(", ")})` : ""}${length}.`;
}
