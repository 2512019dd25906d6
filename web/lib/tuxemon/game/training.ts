import { unwrap } from "../../core.js";
import * as is from "../../schema.js";
import { statTable } from "../input.js";
import type { TuxemonStats } from "../types.js";
import type { Context } from "./context.js";

export interface TrainingCalls {
  /** What the game keeps of a save's training points, however far past the caps they are. */
  trainingOnLoad(points: Partial<TuxemonStats>): TuxemonStats;
}

export function trainingCalls({ core }: Context): TrainingCalls {
  const savedPoints = statTable(0, Number.MAX_VALUE);
  return { trainingOnLoad: (points) => unwrap(core.gameTrainingOnLoad(is.parse(savedPoints, points))) };
}
