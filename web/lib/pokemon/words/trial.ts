import type { Influence } from "#core/pokemon-light";
import type { Span } from "../../battle.js";
import { InputError } from "../../input-error.js";
import type { Attack } from "../input.js";
import { type Circumstance, without } from "./circumstances.js";

/** The core alone knows what bears on an attack, so the words learn it by asking again with something left out. */

/** The figures that a line of text quotes. */
export interface Quote {
  landed: Span;
  maxHp: number;
  knockout: readonly number[];
  /** What the core never heeded on its way to them, and so needs no trial. */
  unheeded: readonly (Influence | undefined)[];
}

/** Works out an attack, with odds for up to this many uses. */
export type Quoter = (attack: Attack, uses: number) => Quote;

export const hasSameDamage = (one: Quote, other: Quote): boolean =>
  one.landed.min === other.landed.min && one.landed.max === other.landed.max;

export const hasSameOdds = ({ knockout }: Quote, other: Quote): boolean =>
  knockout.length === other.knockout.length &&
  knockout.every((chance, at) => Math.abs(chance - (other.knockout[at] as number)) <= chance * 1e-9);

/** Nothing if what is left is no attack, as when HP left would be over the maximum. */
export function quoteWithout(
  quoter: Quoter,
  attack: Attack,
  removed: readonly Circumstance[],
  uses: number,
): Quote | undefined {
  try {
    return quoter(without(attack, removed), uses);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Those of `doubtful` that can all go together and leave the figures as they are. */
export function idleAmong(
  quoter: Quoter,
  attack: Attack,
  quote: Quote,
  doubtful: readonly Circumstance[],
): Circumstance[] {
  const idle: Circumstance[] = [];
  let needed: Circumstance[] = [];
  let stale = 0;
  const tried: { gone: readonly Circumstance[]; other?: Quote }[] = [{ gone: [], other: quote }];

  /** An earlier trial answers for this one if they differ only in what it did not heed. */
  function trial(removed: readonly Circumstance[]): Quote | undefined {
    const alike = tried.find(
      ({ gone, other }) =>
        gone.every((each) => removed.includes(each)) &&
        removed.every((each) => gone.includes(each) || other?.unheeded.includes(each.influence)),
    );
    if (alike) return alike.other;
    const other = quoteWithout(quoter, attack, removed, quote.knockout.length);
    tried.push({ gone: removed, other });
    return other;
  }

  function sift(group: readonly Circumstance[]): void {
    const other = trial(idle.concat(group));
    const hasSameShare = other?.maxHp === quote.maxHp || quote.landed.max === 0;
    if (other && hasSameShare && hasSameDamage(quote, other) && hasSameOdds(quote, other)) {
      idle.push(...group);
      stale = needed.length;
    } else if (group.length === 1) needed.push(...group);
    else for (const half of [group.slice(0, group.length >> 1), group.slice(group.length >> 1)]) sift(half);
  }

  if (doubtful.length > 0) sift(doubtful);
  // Cloud Nine is needed only until the sun has gone.
  while (stale > 0) {
    const again = needed.slice(0, stale);
    [needed, stale] = [needed.slice(stale), 0];
    for (const each of again) sift([each]);
  }
  return idle;
}
