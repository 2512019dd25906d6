import type { ChanceSpan, DiffEffect } from "./types.js";

/** A change of under a point is not worth a patch note. */
const point = 0.01;

export const middleOf = ({ least, most }: ChanceSpan): number => (least + most) / 2;

/** @param change Where the change may lie. */
export function effectOf({ least, most }: ChanceSpan): DiffEffect {
  if (least > -point && most < point) return "same";
  if (least > 0) return "better";
  return most < 0 ? "worse" : "unclear";
}
