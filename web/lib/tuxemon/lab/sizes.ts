import type { LabSize, StudyInput } from "./types.js";

export const labLevels: readonly number[] = [5, 10, 20, 35, 50, 75, 100];

export type Sizes = Required<Pick<StudyInput, "pairs" | "focus" | "levelPairs">>;

const firstLook = { pairs: 822, focus: 0, levelPairs: 50 };
/** Of a quick run's duels at its level, those that are a fair sample. The rest go where the ranking is unsure. */
const fairShare = 0.3;

function quick(allPairs: number): Sizes {
  const { levelPairs } = firstLook;
  const tenth = Math.floor(allPairs / 10) - levelPairs * labLevels.length;
  // A tenth of a small roster's table would say too little.
  const pairs = Math.max(firstLook.pairs, Math.floor(tenth * fairShare));
  return { pairs, focus: Math.max(firstLook.pairs, tenth - pairs), levelPairs };
}

export function sizesOf(size: LabSize, allPairs: number): Sizes {
  if (size === "whole") return { pairs: allPairs, focus: 0, levelPairs: 2055 };
  return size === "quick" ? quick(allPairs) : firstLook;
}

/** No more than the table holds. */
export const fitted = ({ pairs, focus, levelPairs }: Sizes, allPairs: number): Sizes => ({
  pairs: Math.min(pairs, allPairs),
  focus: Math.min(focus, Math.max(0, allPairs - pairs)),
  levelPairs: Math.min(levelPairs, allPairs),
});

export const pairsIn = ({ pairs, focus, levelPairs }: Sizes): number => pairs + focus + levelPairs * labLevels.length;
