import type { WinChance } from "../../../duel.js";
import * as is from "../../../schema.js";
import { leastEffort } from "../../../verdict.js";
import { likelyWin, winRange } from "../../../win-chance.js";
import type { Context } from "../context.js";
import type { Challenge } from "./challenge-input.js";
import type { WhatIf } from "./types.js";
import { itemToAdd, withFoeIvs, withLevels, withOneMore, withoutMember } from "./variations.js";
import { aPoint, compare, whatIfWords as words } from "./what-if-wording.js";

/** Each what-if is a search with this much of the challenge's effort. */
const shareOfEffort = 1 / 16;

export interface Inquiry {
  context: Context;
  challenge: Challenge;
  /** What the party's members are called. */
  names: readonly string[];
  search(challenge: Challenge): WinChance;
  /** The challenge's own result, if it is at hand. */
  known?: WinChance;
}

const figuresOf = ({ win, draw, unresolved, gap, estimate }: WinChance): WinChance => ({
  ...{ win, draw, unresolved, gap },
  ...(estimate && { estimate: { ...estimate } }),
});

const share = is.decimal(0, 1);
const chanceSchema = is.record({ result: is.record({ win: share, draw: share, unresolved: share, gap: share }) });

/** The figures of a caller's earlier result. Only a solved one is used, and that has no estimate. */
export function checkedChance(given: unknown): WinChance | undefined {
  if (given === undefined) return undefined;
  const { win, draw, unresolved, gap } = is.isRecord(given) ? given : ({} as Record<string, unknown>);
  return is.parse(chanceSchema, { result: is.isRecord(given) ? { win, draw, unresolved, gap } : given }).result;
}

/** One entry for each member, or one for all where they would say the same. */
function weighed(absences: { member: number; name: string; after: WinChance }[], before: WinChance): WhatIf[] {
  const each = absences.map((absence) => ({ ...absence, found: compare(before, absence.after, "hurt") }));
  const isEasy = likelyWin(before) >= 0.95;
  const all = (effect: WhatIf["effect"]): boolean => each.every(({ found }) => found.effect === effect);
  if (all("unclear")) return [{ kind: "without", effect: "unclear", before, ...words.tooCloseToWeigh() }];
  if (all("same")) {
    const figures = { isEasy, isSolved: each.every(({ found }) => found.isSolved) };
    return [{ kind: "without", effect: "same", before, ...words.anyOneSpare(figures) }];
  }
  return each.map(({ member, name, after, found }) => ({
    ...{ kind: "without", member, effect: found.effect, before, after },
    ...(found.effect === "same"
      ? words.deadWeight({ ...found, name, isEasy })
      : words.withoutMember({ ...found, name })),
  }));
}

/** Yields what is new after each search, which may be nothing. */
function* findings({ context, challenge, names, known, ...inquiry }: Inquiry): Generator<WhatIf[]> {
  const effort = Math.max(leastEffort, challenge.effort * shareOfEffort);
  const search = (varied: Challenge): WinChance => figuresOf(inquiry.search({ ...varied, effort }));
  // A longer search finds better play, so an unsolved result is no match for a short one's.
  const before = known && known.gap + known.unresolved < aPoint / 10 ? figuresOf(known) : search(challenge);

  const stock = itemToAdd(context, challenge);
  const stocked = stock && withOneMore(challenge, stock);
  if (stocked) {
    const after = search(stocked);
    const found = compare(before, after, "help");
    const remark = words.oneMoreItem({ ...found, item: stock.name, isFirst: stock.count === 0 });
    yield [{ kind: "potion", effect: found.effect, before, after, ...remark }];
  }

  const grown = withLevels(context, challenge, 2);
  if (grown) {
    const after = search(grown);
    const found = compare(before, after, "either");
    const remark = words.twoMoreLevels({ ...found, isParty: names.length > 1 });
    yield [{ kind: "levels", effect: found.effect, before, after, ...remark }];
  }

  const standing = challenge.a.flatMap(({ isFainted }, member) => (isFainted ? [] : member));
  if (standing.length > 1 && winRange(before)[1] < 2 * aPoint) {
    yield [{ kind: "without", effect: "unclear", before, ...words.tooHardToWeigh() }];
  } else if (standing.length > 1) {
    const absences = [];
    for (const member of standing) {
      absences.push({ member, name: names[member] ?? "", after: search(withoutMember(challenge, member)) });
      yield absences.length === standing.length ? weighed(absences, before) : [];
    }
  }

  if (challenge.foeIvs !== undefined) {
    const weakest = search(withFoeIvs(context, challenge, 0));
    yield [];
    const strongest = search(withFoeIvs(context, challenge, 15));
    const found = compare(weakest, strongest, "either");
    yield [{ kind: "ivs", effect: found.effect, before: weakest, after: strongest, ...words.foeIvRange(found) }];
  }
}

/** The list so far, at once and after each search. In mid-fight it is too late to change anything, so it stays empty. */
export function* whatIfSteps(inquiry: Inquiry): Generator<WhatIf[]> {
  const list: WhatIf[] = [];
  yield [];
  if (inquiry.challenge.position !== undefined) return;
  for (const found of findings(inquiry)) {
    list.push(...found);
    yield structuredClone(list);
  }
}
