import type { CheckedPolicy } from "../../policy.js";
import { phrasebook, type Remark } from "../../remarks.js";
import type { Entrant } from "./duel-notes.js";

const notes = phrasebook({
  teraUnused: ({ name }: { name: string }) => `${name} does not Terastallize: only best play makes that choice.`,
  stellarOnce: ({ name }: { name: string }) =>
    `If ${name} Terastallizes, only its next hit gets the Stellar boost. The game gives it once for each type.`,
});

/** What a duel makes of a Tera type that has not been taken. */
export function teraNotes({ monster, title }: Entrant, policy: CheckedPolicy): (Remark | false)[] {
  if (!monster.teraType || monster.tera) return [];
  const figures = { name: title };
  if (policy !== "best") return [notes.teraUnused(figures)];
  const keepsBoost = (monster.otherForm ?? monster.species).name === "Terapagos-Stellar";
  return [monster.teraType === "stellar" && !keepsBoost && notes.stellarOnce(figures)];
}
