import type { TechniqueRecord } from "../dataset.js";
import type { Dex } from "../dex.js";
import { typeRefs } from "./refs.js";
import type { GuideTechniqueFigures } from "./types.js";

export function techniqueFigures(dex: Dex, technique: TechniqueRecord): GuideTechniqueFigures {
  const { types, range, power, accuracy, potency, recharge, speed } = technique;
  return { types: typeRefs(dex, types), range, power, accuracy, potency, recharge, speed };
}
