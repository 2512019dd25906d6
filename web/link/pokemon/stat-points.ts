import { stats } from "../../lib/pokemon/vocabulary.js";
import type { Changes, Scenario } from "../scenario.js";

/** At level 50 the first stat point is worth 4 EVs and each further one 8, as when a Pokémon enters Champions. */
const toPoints = (evs: number): number => Math.floor((evs + 4) / 8);
const toEvs = (points: number): number => Math.max(0, 8 * points - 4);

/** The changes that open another generation. Into or out of Champions, they keep what each spread is worth. */
export function switchingTo(generation: string, scenario: Scenario): Changes {
  const isToPoints = generation === "champions";
  if (isToPoints === (scenario.generation === "champions")) return { generation };
  const keys = ["a", "b"].flatMap((side) => stats.map((stat) => `${side}.evs.${stat}`));
  const spreads = keys.flatMap((key) => {
    const given = Number(scenario[key]);
    return given > 0 ? [[key, String((isToPoints ? toPoints : toEvs)(given))]] : [];
  });
  return { generation, ...Object.fromEntries(spreads) };
}
