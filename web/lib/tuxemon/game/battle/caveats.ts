import type { Remark } from "../../../remarks.js";
import type { Dex } from "../../dex.js";
import type { Entrant } from "./matchup.js";
import { brokenStatusEffects } from "./records.js";
import { battleNotes, effectCaveats } from "./remarks.js";

/** What is uncertain about the rules that a battle uses, and the game's bugs that it mirrors. */

/** Known from a port of the game or a 2025 version, and not met in the port's comparison with the game's engine. */
const unconfirmed = new Set(["life_swap", "move_type", "lifegift", "spiky"]);

function caveatOn(name: string, effect: string): Remark | [] {
  if (brokenStatusEffects.includes(effect)) return battleNotes.brokenStatus({ name });
  return effectCaveats.has(effect) ? battleNotes.effectCaveat({ name, effect }) : [];
}

export function caveats(dex: Dex, entrants: readonly Entrant[]): Remark[] {
  const moves = entrants.flatMap(([, used]) => used);
  const given = moves.flatMap(({ effects }) =>
    effects.filter(([name]) => name === "give").map(([, slug = ""]) => dex.statuses.find(slug)),
  );
  const records = [
    ...new Set([...moves, ...given, ...entrants.flatMap(([{ status, item }]) => [status, item])]),
  ].filter((record) => record !== undefined);

  const notes = records.flatMap(({ name, effects }) => effects.flatMap(([effect]) => caveatOn(name, effect)));
  const doubtful = records
    .filter(({ effects }) => effects.some(([effect]) => unconfirmed.has(effect)))
    .map(({ name }) => name);
  if (doubtful.length > 0) notes.push(battleNotes.unconfirmedRule({ names: doubtful }));
  return notes;
}
