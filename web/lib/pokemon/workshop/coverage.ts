import * as is from "../../schema.js";
import type { MoveEffect, MoveFlag, PokemonMoveRecord } from "../records.js";
import { checkRules } from "../rule-check.js";
import type { LightPokemonRules } from "../types.js";
import { categories } from "../vocabulary.js";

type Category = PokemonMoveRecord["category"];

export const thresholds = {
  /** A move is strong from this power, counted over its fewest hits. */
  strongPower: 100,
  /** It pays in accuracy under this. */
  fullAccuracy: 1,
  /** It pays in PP at this or fewer. */
  fewPp: 5,
  /** A move is fast from this priority. */
  fastPriority: 1,
} as const;

export interface Coverage {
  thresholds: typeof thresholds;
  moveCount: number;
  /** For each of the generation's types, its number of moves in each category. */
  counts: ({ type: string } & Record<Category, number>)[];
  gaps: { type: string; category: Category }[];
  /** Strong moves that pay nothing in accuracy or PP. Those with no other cost come first, strongest first. */
  unpaid: { name: string; power: number; pp: number; otherCosts: string[] }[];
  /** Moves that always flinch, fastest first. */
  flinches: { name: string; priority: number; isFast: boolean }[];
}

const costlyFlags: Partial<Record<MoveFlag, string>> = {
  charge: "a turn to charge",
  recharge: "a turn to recharge",
  cantUseTwice: "not twice in a row",
  rampages: "locks its user in",
  crashes: "crash damage",
  selfDestructs: "its user faints",
};

function otherCostsOf({ recoil, flags, effects, priority }: PokemonMoveRecord): string[] {
  const own = effects.filter(({ self }) => self);
  const lowers = ({ stages = {} }: MoveEffect): boolean => Object.values(stages).some((by) => by < 0);
  return [
    recoil && "recoil",
    ...flags.map((flag) => costlyFlags[flag]),
    own.some(lowers) && "lowers its user’s stats",
    own.some(({ status, confuse }) => status || confuse) && "afflicts its user",
    priority < 0 && "moves last",
  ].filter((cost) => typeof cost === "string");
}

const powerOf = ({ power, hits, category }: PokemonMoveRecord): number =>
  category === "status" ? 0 : power * (typeof hits === "number" ? hits : hits[0]);

const isUnpaid = (move: PokemonMoveRecord): boolean =>
  powerOf(move) >= thresholds.strongPower &&
  (move.accuracy ?? 1) >= thresholds.fullAccuracy &&
  move.pp > thresholds.fewPp;

/** What a designer should look at, in the user's own moves or in all that `rules` know. */
export function coverage(rules: LightPokemonRules, among: "own" | "all" = "own"): Coverage {
  checkRules(rules);
  const { scope } = is.parse(is.record({ scope: is.oneOf(["own", "all"]) }), { scope: among });
  const { dex } = rules;
  const moves = dex.moves.all.filter(({ isCustom }) => isCustom || scope === "all");
  const counts = dex.types.all.map(({ slug: type }) => {
    const row = { type, physical: 0, special: 0, status: 0 };
    for (const move of moves) if (move.type === type) row[move.category]++;
    return row;
  });
  return {
    thresholds,
    moveCount: moves.length,
    counts,
    gaps: counts.flatMap((row) =>
      categories.filter((category) => row[category] === 0).map((category) => ({ type: row.type, category })),
    ),
    unpaid: moves
      .filter(isUnpaid)
      .map((move) => ({ name: move.name, power: powerOf(move), pp: move.pp, otherCosts: otherCostsOf(move) }))
      .sort((a, b) => Math.sign(a.otherCosts.length) - Math.sign(b.otherCosts.length) || b.power - a.power),
    flinches: moves
      .filter(({ effects }) => effects.some(({ flinch, chance, self }) => flinch && chance >= 1 && !self))
      .map(({ name, priority }) => ({ name, priority, isFast: priority >= thresholds.fastPriority }))
      .sort((a, b) => b.priority - a.priority),
  };
}
