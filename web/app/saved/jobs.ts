import type { DuelChances, DuelInput, DuelRules, TeamDuelInput } from "../../lib/duel.js";
import { largestParty } from "../../lib/party.js";
import { isSettled, likelyWin } from "../../lib/win-chance.js";
import { adviceText } from "../views/duel/headline.js";
import { onlyChances } from "../views/duel/jobs.js";
import type { Step } from "../work/jobs.js";

export interface TeamQuestion extends Omit<DuelInput, "a"> {
  /** Null for a member that cannot fight. */
  members: (DuelInput["a"] | null)[];
}

/** How one member fares alone. */
export interface Prospect extends DuelChances {
  /** "Use Ram" */
  opening?: string;
  notes: string[];
}

export interface TeamReport {
  /** In the order of the members. */
  prospects: (Prospect | undefined)[];
  /** The likeliest winners as one party, where the rule set has switching. */
  together?: Prospect & { size: number };
}

const efforts = [1 / 512, 1 / 64, 1 / 8];
const partyEffort = 1 / 16;

function prospectOf(rules: DuelRules, input: TeamDuelInput): Prospect {
  const duel = input as DuelInput;
  const result = rules.duel(duel);
  const opening = input.policy?.a === "best" ? undefined : rules.openings(duel)[0];
  return {
    ...onlyChances(opening ?? result),
    opening: opening ? `Use ${opening.move}` : adviceText(result.advice),
    // Each row shows its own doubts.
    notes: result.remarks.flatMap(({ code, text }) => (code === "sampled" || code === "searchStopped" ? [] : text)),
  };
}

/** The likelier winner first, and of two as likely the quicker. */
export const byProspect = (first: Prospect | undefined, second: Prospect | undefined): number =>
  first && second
    ? Math.round((likelyWin(second) - likelyWin(first)) * 1e6) || first.meanTurns - second.meanTurns
    : Number(!first) - Number(!second);

/** Every member at a glance, then longer looks at those that are not settled, then all of them together. */
export function* teamJob(rules: DuelRules, { members, ...duel }: TeamQuestion): Iterable<Step<TeamReport>> {
  const prospects: TeamReport["prospects"] = members.map(() => undefined);
  const total = efforts.length * members.length + 1;
  for (const [pass, effort] of efforts.entries()) {
    for (const [index, a] of members.entries()) {
      const known = prospects[index];
      if (a && !(known && isSettled(known))) prospects[index] = prospectOf(rules, { ...duel, a, effort });
      // Half of a first pass would be a false ranking.
      const isWhole = pass > 0 || index === members.length - 1;
      if (isWhole) yield { done: pass * members.length + index + 1, total, partial: { prospects } };
    }
  }
  const ranked = [...members.keys()].sort((first, second) => byProspect(prospects[first], prospects[second]));
  const party = ranked.flatMap((index) => members[index] ?? []).slice(0, largestParty);
  if (duel.policy?.a !== "best" || party.length < 2) return;
  const together = { ...prospectOf(rules, { ...duel, a: party, effort: partyEffort }), size: party.length };
  yield { done: total, total, partial: { prospects, together } };
}

declare module "../work/jobs.js" {
  interface Jobs {
    team: typeof teamJob;
  }
}
