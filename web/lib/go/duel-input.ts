import { type Duelist, type DuelPolicy, type FormChanger, fastAction, waitAction } from "#core/go";
import { InputError } from "../input-error.js";
import * as is from "../schema.js";
import { effortKeys } from "../verdict.js";
import { duelRemarks } from "./duel-notes.js";
import { type Context, type Monster, monsterWith } from "./input.js";
import type { GoMoveRecord } from "./move-types.js";
import { coreMove, movesOf } from "./moves.js";

/** From a duel's input to what the core takes. */

const longestScript = 200;

const policySchema = is.orElse(
  is.nameOr(
    is.oneOf(["best", "at-once", "no-shields", "strongest"]),
    is.record({
      choices: is.orElse(is.list(is.text(), longestScript), []),
      shields: is.orElse(is.list(is.flag, longestScript), []),
    }),
  ),
  "best",
);

type Policy = is.Parsed<{ policy: typeof policySchema }>["policy"];

export interface Side {
  monster: Monster;
  /** The fast one first. */
  moves: GoMoveRecord[];
  duelist: Duelist;
}

export interface Bout {
  sides: [Side, Side];
  cpCap: number | undefined;
  effort: number;
}

/** By slug. A form that is named is the one that it starts in. */
const changers: Record<string, { changer: FormChanger; startsChanged?: true; formMoves?: RegExp }> = {
  aegislash: { changer: "aegislash" },
  "aegislash-shield": { changer: "aegislash" },
  "aegislash-blade": { changer: "aegislash" },
  morpeko: { changer: "morpeko", formMoves: /^aura-wheel/ },
  "morpeko-hangry": { changer: "morpeko", startsChanged: true, formMoves: /^aura-wheel/ },
  mimikyu: { changer: "mimikyu" },
  "mimikyu-busted": { changer: "mimikyu", startsChanged: true },
  cramorant: { changer: "cramorant", formMoves: /^(dive|surf)$/ },
};

function corePolicy({ dex }: Context, policy: Policy, moves: GoMoveRecord[], field: string): DuelPolicy {
  if (typeof policy === "string") return { tactic: policy, actions: [], shields: [] };
  const actions = policy.choices.map((name, place) => {
    if (name === "fast" || name === "wait") return name === "fast" ? fastAction : waitAction;
    const index = moves.indexOf(dex.moves.find(name) as GoMoveRecord);
    if (index >= 0) return index === 0 ? fastAction : index - 1;
    const known = moves.map((move) => move.name);
    throw new InputError(`${field}.choices.${place}`, duelRemarks.unknownGoChoice({ name, known }));
  });
  return { tactic: "script", actions, shields: policy.shields.map(Number) };
}

export function boutReader(context: Context): (input: unknown) => Bout {
  const entrant = is.checked(
    monsterWith(context, { energy: is.orElse(is.whole(0, 100), 0), shields: is.orElse(is.whole(0, 2), 2) }),
    (monster) => {
      if (monster.gymDefender) throw new InputError("gymDefender", duelRemarks.noGymDuels());
      monster.moves = movesOf(context, monster, "trainer");
    },
  );
  const schema = is.record({
    a: entrant,
    b: entrant,
    policy: is.orElse(is.record({ a: policySchema, b: policySchema }), {}),
    cpCap: is.optional(is.whole(10, 99_999)),
    effort: effortKeys.effort,
  });
  const baseOf = (slug: string) => context.dex.species.find(slug)?.baseStats;

  return (input) => {
    const { policy, cpCap, effort, ...both } = is.parse(schema, input);
    const sideOf = (key: "a" | "b"): Side => {
      const monster = both[key];
      const { species, ivs, level, hp, energy, shields, stages } = monster;
      const moves = movesOf(context, monster, "trainer");
      const [fast, ...charged] = moves as [GoMoveRecord, ...GoMoveRecord[]];
      const { changer = "none", startsChanged = false, formMoves } = changers[species.slug] ?? {};
      const [firstType = "none", secondType = "none"] = species.types;
      const duelist: Duelist = {
        individual: { base: (changer === "aegislash" && baseOf("aegislash")) || species.baseStats, ivs, level },
        firstType,
        secondType,
        isShadow: monster.shadow,
        fast: coreMove(fast, "trainer"),
        charged: charged.map((move) => ({ move: coreMove(move, "trainer"), isFormMove: !!formMoves?.test(move.slug) })),
        hp,
        energy,
        shields,
        stages,
        changer,
        startsChanged,
        bladeBase: baseOf("aegislash-blade") ?? species.baseStats,
        policy: corePolicy(context, policy[key], moves, `policy.${key}`),
      };
      return { monster, moves, duelist };
    };
    return { sides: [sideOf("a"), sideOf("b")], cpCap, effort };
  };
}
