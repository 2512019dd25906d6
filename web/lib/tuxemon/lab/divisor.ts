import { InputError } from "../../input-error.js";
import type { DesignRules } from "../design/types.js";
import { labRemarks } from "./remarks.js";
import { labLevels } from "./sizes.js";
import { planOf } from "./study.js";
import { lengths, lengthsByLevel } from "./survey.js";
import { aim } from "./tallies.js";
import type { DivisorSearch, FightLength, StudyInput } from "./types.js";

/** Divisors are searched in hundredths, the finest step that the rules take. */
const least = 100;
const most = 1_000_000;
/** Doubling up to the greatest divisor, then halving the last gap. */
const mostTrials = 15 + 19;

const miss = ({ meanTurns }: FightLength): number => Math.abs(meanTurns - aim);

/**
 * Finds the `damageDivisor` whose mean fight is closest to the aim, by bisection on one fixed sample: a greater divisor
 * makes fights longer. Then it measures that divisor across levels. The last value is final.
 */
export function* findDivisor(rules: DesignRules, input: StudyInput): Generator<DivisorSearch> {
  if (!("withOptions" in rules)) throw new InputError("rules", labRemarks.noDivisor());
  const { pairs, levelPairs, ...terms } = planOf(rules, input);
  const dividedBy = (damageDivisor: number): DesignRules => rules.withOptions({ ...rules.options, damageDivisor });
  const total = mostTrials + (levelPairs > 0 ? labLevels.length : 0);
  let best: DivisorSearch | undefined;
  let done = 0;

  /** Whether fights with this divisor last at least as long as the aim. */
  function* reachesAim(hundredths: number): Generator<DivisorSearch, boolean> {
    const damageDivisor = hundredths / 100;
    let length!: FightLength;
    for (length of lengths(dividedBy(damageDivisor), terms, pairs)) if (best) yield { ...best, done };
    if (!best || miss(length) < miss(best.length)) best = { damageDivisor, length, byLevel: [], done, total };
    yield { ...best, done: ++done };
    return length.meanTurns >= aim;
  }

  let [low, high] = [least, least];
  while (!(yield* reachesAim(high)) && high < most) [low, high] = [high, Math.min(most, high * 2)];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (yield* reachesAim(middle)) high = middle;
    else low = middle;
  }

  let found = best as DivisorSearch;
  for (const byLevel of lengthsByLevel(dividedBy(found.damageDivisor), terms, levelPairs)) {
    found = { ...found, byLevel, done: mostTrials + byLevel.length - 1 };
    yield found;
  }
  yield { ...found, done: total };
}
