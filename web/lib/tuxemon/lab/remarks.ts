import { plural } from "../../format.js";
import { phrasebook } from "../../remarks.js";
import { policyWords } from "./policies.js";
import type { Survey } from "./types.js";

/** "plays at random" */
export function playText({ policy, foePolicy }: Pick<Survey, "policy" | "foePolicy">): string {
  const foe = foePolicy === policy ? "" : ` against a foe that plays ${policyWords[foePolicy].manner}`;
  return `plays ${policyWords[policy].manner}${foe}`;
}

export const labRemarks = phrasebook({
  roughSample: ({ fights }: { fights: number }) =>
    `In this sample each species has about ${plural(fights, "fight")}, so its win rate and the outliers are rough.`,
  focusedSample: () =>
    "Species that may be among the best or the worst ten got more fights, so the middle of the ranking is rougher." +
    " Lengths, shapes, types and changes from the base game use only the fair sample of pairs.",
  ranges: () =>
    "A range holds the whole table’s win rate about 19 times in 20, and allows for unresolved fights going either" +
    " way. Where two ranges overlap, the order is not settled.",
  plainMonsters: (policies: Pick<Survey, "policy" | "foePolicy">) =>
    `Each monster has no IVs, training, tastes or item, knows its level’s default techniques and` +
    ` ${playText(policies)}.`,
  halfWins: () =>
    "A fight that nobody wins counts as half a win. Mean and median turns leave out the unresolved fights.",
  asInDuels: () => "What a single duel leaves out or is unsure of, its notes say; the same holds here.",

  tooFewSpecies: () => "must hold at least two species",
  noDivisor: () => "must be tuxemon-design, which alone has a divisor",
});
