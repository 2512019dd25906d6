import { asCopied, withTera } from "#core/pokemon";
import type { Choice } from "../duel.js";
import { teraTypes } from "./vocabulary.js";
import type { Entrant } from "./words/duel-notes.js";

/**
 * Words for a choice of the first turn, from the core's code: a move's slot, plus `withTera` to Terastallize first, plus
 * `asCopied` if Imposter took the move from the foe.
 */
export function choiceOf({ monster, moves }: Entrant, foe: Entrant, code: number): Choice {
  const slot = code % withTera;
  const name = (code < asCopied ? moves : foe.moves)[slot]?.name ?? "Struggle";
  if (code % asCopied < withTera) return { kind: "move", name, id: `move.${slot}`, text: `Use ${name}` };
  const type = teraTypes.nameOf(monster.teraType as string);
  return {
    kind: "move",
    name: `${name}, Tera ${type}`,
    id: `tera.${slot}`,
    text: `Terastallize to ${type} and use ${name}`,
  };
}
