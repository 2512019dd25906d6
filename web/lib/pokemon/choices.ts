import { withTera } from "#core/pokemon";
import type { Choice } from "../duel.js";
import { teraTypes } from "./vocabulary.js";
import type { Entrant } from "./words/duel-notes.js";

/** Words for a choice of the first turn, from the core's code: a move's slot, plus `withTera` to Terastallize first. */
export function choiceOf({ monster, moves }: Entrant, code: number): Choice {
  const slot = code % withTera;
  const name = moves[slot]?.name ?? "Struggle";
  if (code < withTera) return { kind: "move", name, id: `move.${slot}`, text: `Use ${name}` };
  const type = teraTypes.nameOf(monster.teraType as string);
  return {
    kind: "move",
    name: `${name}, Tera ${type}`,
    id: `tera.${slot}`,
    text: `Terastallize to ${type} and use ${name}`,
  };
}
