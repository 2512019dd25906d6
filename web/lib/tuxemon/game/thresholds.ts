import { unwrap } from "../../core.js";
import * as is from "../../schema.js";
import type { TuxemonStats } from "../types.js";
import { fieldSchema, moveSchema } from "./battle/input.js";
import { matchupOf } from "./battle/matchup.js";
import type { Context } from "./context.js";
import type { GameField, GameMonster, GameMove } from "./input-types.js";

export interface LeastInput {
  attacker: GameMonster;
  defender: GameMonster;
  move: string | GameMove;
  field?: GameField;
  /** `knockout` and `first` vary the attacker; `survive` varies the defender. A hurt one keeps its HP left. */
  goal: "knockout" | "survive" | "first";
  /** How many uses land, from 1 (the default) to 10. */
  hits?: number;
  /** For `first`: the defender's move. By default, one of normal speed. */
  reply?: string | GameMove;
}

/** Two separate ways to be certain of a goal. Each is null if it cannot be done that way. */
export interface Least {
  /** The least level, with its training as it is. */
  level: number | null;
  /** The fewest training points to add, at its level as it is. */
  training: TuxemonStats | null;
}

export interface ThresholdCalls {
  least(input: LeastInput): Least;
}

export function thresholdCalls(context: Context): ThresholdCalls {
  const { monster } = context.input;
  const move = moveSchema(context.dex);
  const schema = is.record({
    attacker: monster,
    defender: monster,
    move,
    field: fieldSchema,
    goal: is.oneOf(["knockout", "survive", "first"]),
    hits: is.orElse(is.whole(1, 10), 1),
    reply: is.optional(move),
  });
  return {
    least(request) {
      const { attacker, defender, move: used, field, goal, hits, reply } = is.parse(schema, request);
      const matchup = matchupOf(context, [attacker, [used]], [defender, reply ? [reply] : []], field);
      const { level = null, training = null } = unwrap(context.core.gameThreshold(matchup.core, goal, hits));
      return { level, training };
    },
  };
}
