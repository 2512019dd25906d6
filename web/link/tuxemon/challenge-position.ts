import { InputError } from "../../lib/input-error.js";
import type { Dex } from "../../lib/tuxemon/dex.js";
import type { Bag, Lineup, MemberState, Position } from "../../lib/tuxemon/game/fight/types.js";
import { stagedStats } from "../../lib/tuxemon/vocabulary.js";
import type { Keys } from "../keys.js";
import { type Changes, type Scenario, splitList } from "../scenario.js";
import { bagAt, bagLess, writtenBag } from "./challenge-bag.js";
import { challengeProblems } from "./challenge-problems.js";

/**
 * A moment in mid-fight: `now.you=31:out:poison:melee-up-1,0&now.foe=12:out:recharge-0-1&now.used=potion:1`.
 * Each monster is its HP, then a word for each way in which it differs from how it began.
 */

export const positionKeys: Keys = {
  "now.turn": "number",
  "now.you": "list",
  "now.foe": "list",
  "now.used": "list",
  "now.ended": ["win", "lose"],
};

export const noPosition: Changes = Object.fromEntries(Object.keys(positionKeys).map((key) => [key, undefined]));

const flags = { own: "isOwnStatus", "used-item": "hasUsedItem", revivable: "canBeRevived" } as const;
const numbersIn = (word: string): number[] => word.split("-").slice(1).map(Number);

function wordsOf(state: MemberState): string[] {
  const { status, statusTurns, stages = {}, types = [], recharge, returnsWith, foreseen = [] } = state;
  return [
    status,
    statusTurns && (statusTurns < 0 ? "renewed" : `turns-${statusTurns}`),
    ...Object.entries(stages).map(([stat, by]) => by && `${stat}-${by > 0 ? "up" : "down"}-${Math.abs(by)}`),
    ...types.map((type) => `type-${type}`),
    recharge && `recharge-${recharge.join("-")}`,
    returnsWith && `returns-${returnsWith}`,
    ...foreseen.map((copies) => `foreseen-${copies.join("-")}`),
    ...Object.entries(flags).map(([word, flag]) => state[flag] && word),
  ].filter((word): word is string => Boolean(word));
}

/** Undefined for a word that says nothing of a monster. */
function withWord(dex: Dex, state: MemberState, word: string): MemberState | undefined {
  if (Object.hasOwn(flags, word)) return { ...state, [flags[word as keyof typeof flags]]: true };
  if (word === "renewed") return { ...state, statusTurns: -1 };
  if (/^turns-\d\d?$/.test(word)) return { ...state, statusTurns: numbersIn(word)[0] };
  if (/^recharge(-(\d|10)){1,5}$/.test(word)) return { ...state, recharge: numbersIn(word) };
  if (/^foreseen-[0-4]-[1-3]-\d\d?$/.test(word)) {
    return { ...state, foreseen: [...(state.foreseen ?? []), numbersIn(word) as [number, number, number]] };
  }
  const [, stat = "", way, by] = word.match(/^(\w+)-(up|down)-([1-6])$/) ?? [];
  if ((stagedStats as readonly string[]).includes(stat)) {
    return { ...state, stages: { ...state.stages, [stat]: way === "up" ? Number(by) : -Number(by) } };
  }
  const [, kind, name = ""] = word.match(/^(type|returns)-(.+)$/) ?? [];
  const slug = (kind === "type" ? dex.types : kind ? dex.moves : dex.pickableStatuses).find(kind ? name : word)?.slug;
  if (!slug) return undefined;
  if (kind === "type") return { ...state, types: [...new Set([...(state.types ?? []), slug])].slice(-2) };
  return { ...state, [kind ? "returnsWith" : "status"]: slug };
}

const writtenLineup = ({ active, members }: Lineup): string =>
  members.map((state, at) => [state.hp, ...(at === active ? ["out"] : []), ...wordsOf(state)].join(":")).join();

/** A problem is one of the whole position, as no part of it can go alone. */
function lineupOf(dex: Dex, text: string, fullHp: readonly number[]): Lineup {
  const rows = splitList(text).map((row) => row.split(":"));
  if (rows.length !== fullHp.length) {
    throw new InputError("now", challengeProblems.wholeLineup({ size: fullHp.length }));
  }
  const out = rows.flatMap((row, at) => (row.includes("out") ? at : []));
  if (out.length !== 1) throw new InputError("now", challengeProblems.oneOut());
  const refuse = (word: string): never => {
    throw new InputError("now", challengeProblems.strangeState({ word }));
  };
  const members = rows.map(([hp = "", ...words], at) =>
    words
      .filter((word) => word !== "out")
      .reduce<MemberState>((state, word) => withWord(dex, state, word) ?? refuse(word), {
        hp: /^\d+$/.test(hp) && Number(hp) <= (fullHp[at] ?? 0) ? Number(hp) : refuse(hp),
      }),
  );
  return { active: out[0] as number, members };
}

export const isInMidFight = (scenario: Scenario): boolean => Object.keys(positionKeys).some((key) => key in scenario);

export function positionOf(dex: Dex, scenario: Scenario, fullHp: Record<"a" | "b", readonly number[]>): Position {
  const [bag, used] = [bagAt(dex, scenario, "bag"), bagAt(dex, scenario, "now.used")];
  return {
    a: lineupOf(dex, scenario["now.you"] ?? "", fullHp.a),
    b: lineupOf(dex, scenario["now.foe"] ?? "", fullHp.b),
    ...("now.used" in scenario && { bag: bagLess(bag, used) }),
  };
}

/** A link holds what was used and not what is left, so that the bag can be corrected in mid-fight. */
export const writtenPosition = ({ a, b, bag: left }: Position, bag: Bag): Changes => ({
  "now.you": writtenLineup(a),
  "now.foe": writtenLineup(b),
  "now.used": writtenBag(bagLess(bag, { ...bag, ...left })),
});
