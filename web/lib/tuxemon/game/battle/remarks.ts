import { plural } from "../../../format.js";
import { listOf } from "../../../names.js";
import { phrasebook } from "../../../remarks.js";

const guessed = (part: string): string => `it may never have been released, and its ${part} is a guess`;

/** By the effect that each is about. */
export const effectCaveats = new Map([
  ["money", "a hit earns money and deals no damage, as in the game"],
  ["foresight", "each copy queues another, as the game’s code reads; when in its round a copy lands is uncertain"],
  ["disappear", "it strikes in the next round, and one use counts both rounds"],
  ["wasting", "without a duration it takes no HP, a bug of the game’s; another 2026 version repairs it"],
  ["element_modifiers", guessed("rounding")],
  ["element_resistances", guessed("rounding")],
  ["hold_uses_per_battle", guessed("timing")],
]);

/** What the game's rules note beside an attack or a duel. */
export const battleNotes = phrasebook({
  effectCaveat: ({ name, effect }: { name: string; effect: string }) => `${name}: ${effectCaveats.get(effect)}.`,
  brokenStatus: ({ name }: { name: string }) =>
    `${name}: it does nothing but fill the status slot, a bug of the game’s.`,
  unconfirmedRule: ({ names }: { names: string[] }) =>
    `Part of the rule for ${listOf(names, "and")} is from a port of the game or a 2025 version, and unconfirmed.`,
  notModelled: ({ name, part }: { name: string; part: string }) => `${name}’s ${part} is not modelled.`,
  lostTurns: ({ status }: { status: string }) => `The odds count uses, not the turns that ${status} may cost.`,
  dependsOnHour: () => "The healing depends on the hour, which is noon unless you set it.",
  oddsCutShort: ({ uses }: { uses: number }) => `The odds stop at ${plural(uses, "use")}: there are too many cases.`,
});
