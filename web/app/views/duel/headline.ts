import type { Advice, DuelChances, DuelResult } from "../../../lib/duel.js";
import { plural } from "../../../lib/format.js";
import { listOf } from "../../../lib/names.js";
import { doubtOf, formatWin, knownLength, noticeable } from "../../../lib/win-chance.js";

/** A duel's answer in a player's words. */

export const playedOf = (advice: readonly Advice[]): Advice[] => advice.filter(({ share }) => share >= noticeable);

/** "Use Ram", or "Mix Ram and Boulder"; nothing for a side that has no say. */
export function adviceText(advice: readonly Advice[]): string | undefined {
  const played = playedOf(advice).filter(({ kind }) => kind !== "wait");
  return played.length > 1
    ? `Mix ${listOf(
        played.map(({ name }) => name),
        "and",
      )}`
    : played[0]?.text;
}

/** In two parts, between which a line may break. No move is advised where every one loses. */
export function headline(result: DuelResult): [advice: string, chance: string] {
  const isHopeless = result.win + result.draw + result.unresolved + result.gap === 0;
  const advice = isHopeless ? undefined : adviceText(result.advice);
  return [advice ? `${advice}: ` : "", `${advice ? "you" : "You"} win ${formatWin(result)}`];
}

export function lengthOf(chances: DuelChances): string {
  const { meanTurns, turns, unresolved } = chances;
  if (!knownLength(chances)) return "length unknown";
  const isFixed = turns.filter((chance) => chance > 0).length === 1 && unresolved === 0;
  return `in ${isFixed ? "" : "about "}${plural(Math.round(meanTurns), "turn")}`;
}

export function duelSentence(result: DuelResult): string {
  const doubt = doubtOf(result);
  return `${headline(result).join("")}${doubt && ` (${doubt})`}, ${lengthOf(result)}`;
}
