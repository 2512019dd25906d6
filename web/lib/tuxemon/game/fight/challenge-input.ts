import { InputError } from "../../../input-error.js";
import { largestParty, partySchema } from "../../../party.js";
import * as is from "../../../schema.js";
import { effortKeys } from "../../../verdict.js";
import { worldOf } from "../../world/dex.js";
import type { TrainerFight } from "../../world/types.js";
import { fieldSchema } from "../battle/input.js";
import type { Context } from "../context.js";
import { bagSchema } from "./bag.js";
import { fightProblems } from "./remarks.js";
import { everyStat, type Side, sideOf } from "./side.js";
import type { Lineups } from "./staging.js";
import type { ChallengeGoal } from "./types.js";

export const challengeGoals: readonly ChallengeGoal[] = ["win", "nobody-faints", "catch"];
export const typicalIv = 8;

export interface Challenge extends Lineups {
  aim: ChallengeGoal;
  trainer?: TrainerFight;
  /** Absent for a wild monster that was given its own. */
  foeIvs?: number;
  whatIfs: boolean;
  effort: number;
  seed: number;
}

/** Gives the function that checks a challenge and makes its foes. It needs no search, so a lazy `load` will do. */
export function challengeChecker(context: Context): (input: unknown) => Challenge {
  const { dex, input } = context;
  const monster = is.mapped(input.monster, (each) => sideOf(context, each));
  const slug = is.mapped(is.anything, (given) => (is.isRecord(given) ? given.slug : given));
  const schema = is.record({
    party: partySchema(monster),
    trainer: is.optional(is.chained(slug, is.entryOf(worldOf(dex).trainers))),
    wild: is.optional(monster),
    bag: is.orElse(bagSchema(dex), {}),
    goal: is.orElse(is.oneOf(challengeGoals), "win"),
    lead: is.optional(is.whole(0, largestParty - 1)),
    foeIvs: is.orElse(is.whole(0, 15), typicalIv),
    field: fieldSchema,
    position: is.optional(is.anything),
    whatIfs: is.orElse(is.flag, false),
    ...effortKeys,
  });

  return (given) => {
    const { party, trainer, wild, goal, foeIvs, field, ...rest } = is.parse(schema, given);
    const raw = given as { wild?: { ivs?: object }; field?: { indoors?: boolean } };
    if (!trainer === !wild) throw new InputError("trainer", fightProblems.oneFoe());
    if (trainer?.format === "double")
      throw new InputError("trainer", fightProblems.doubleBattle({ name: trainer.name }));
    if (goal === "catch" && trainer) throw new InputError("goal", fightProblems.onlyWild());
    const hasBall = rest.bag.some(({ isBall, count }) => isBall && count > 0);
    if (goal === "catch" && !hasBall) throw new InputError("bag", fightProblems.noBalls());

    const ivs = everyStat(foeIvs);
    const foes = trainer?.party.map(({ species, level, extraMoves = [] }): Side => {
      const side = is.parse(monster, { species, level, ivs });
      const extras = extraMoves
        .flatMap((move) => dex.moves.find(move) ?? [])
        .filter((move) => !side.moves.includes(move));
      return { ...side, moves: [...side.moves, ...extras] };
    });
    return {
      ...rest,
      a: party,
      b: foes ?? [is.parse(monster, { ...raw.wild, ivs: raw.wild?.ivs ?? ivs })],
      aim: goal,
      trainer,
      foeIvs: raw.wild?.ivs ? undefined : foeIvs,
      field: { ...field, indoors: raw.field?.indoors ?? trainer?.indoors ?? false },
    };
  };
}
