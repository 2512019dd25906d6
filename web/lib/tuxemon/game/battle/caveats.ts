import { listOf } from "../../../names.js";
import type { Dex } from "../../dex.js";
import type { Entrant } from "./matchup.js";
import { brokenStatusEffects } from "./records.js";

/** What is uncertain about the rules that a battle uses, and the game's bugs that it mirrors. */

/** Known from an independent port of the game, or from a 2025 version, and not confirmed in the 2026 source. */
const unconfirmed = new Set([
  ..."multiattack remove healing prop_damage prop_healing sacrifice life_swap photogenesis money disappear".split(" "),
  ..."switch reverse move_type recover lifeleech lifegift grabbed confused flinching wild charmed diehard".split(" "),
  ..."spiky harpooned charging chargedup exhausted".split(" "),
]);

const remarks = new Map([
  ["money", "a hit earns money and deals no damage, as in the game"],
  ["foresight", "each copy queues another, as the game’s code reads; when in its round a copy lands is uncertain"],
  ["disappear", "the return is taken as that round’s action; one use counts both rounds"],
  ["transfer", "versions of the game differ on whether the foe’s own status can block this"],
  ["cooldown_modifier", "recharge is raised to at most 5, though one source says 10"],
  ["wasting", "without a duration it takes no HP, a bug of the game’s; another 2026 version repairs it"],
  ["element_modifiers", "it may never have been released, and its rounding is a guess"],
  ["element_resistances", "it may never have been released, and its rounding is a guess"],
  ["hold_uses_per_battle", "it may never have been released, and its timing is a guess"],
  ...brokenStatusEffects.map(
    (name) => [name, "it does nothing but fill the status slot, a bug of the game’s"] as const,
  ),
]);

export function caveats(dex: Dex, entrants: readonly Entrant[]): string[] {
  const moves = entrants.flatMap(([, used]) => used);
  const given = moves.flatMap(({ effects }) =>
    effects.filter(([name]) => name === "give").map(([, slug = ""]) => dex.statuses.find(slug)),
  );
  const records = [
    ...new Set([...moves, ...given, ...entrants.flatMap(([{ status, item }]) => [status, item])]),
  ].filter((record) => record !== undefined);

  const notes = records.flatMap(({ name, effects }) =>
    effects.flatMap(([effect]) => (remarks.has(effect) ? `${name}: ${remarks.get(effect)}.` : [])),
  );
  const doubtful = records
    .filter(({ effects }) => effects.some(([effect]) => unconfirmed.has(effect)))
    .map(({ name }) => name);
  if (doubtful.length > 0)
    notes.push(
      `Part of the rule for ${listOf(doubtful, "and")} is from a port of the game or a 2025 version, and unconfirmed.`,
    );
  return notes;
}
