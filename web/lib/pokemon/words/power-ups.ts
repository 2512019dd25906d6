import { formatSigned } from "../../format.js";
import { listOf } from "../../names.js";
import { type noted, phrasebook } from "../../remarks.js";
import type { Attack, Monster } from "../input.js";
import { gigantamaxModel, isDynamaxed, modelsOf, powerings } from "../power-ups.js";
import type { PokemonMoveRecord } from "../records.js";
import { type StagedStat, stageNames } from "../vocabulary.js";

type OfName = { name: string };
type Candidates = Parameters<typeof noted>;

const notes = phrasebook({
  zMoveOff: ({ name }: OfName) => `${name} does nothing until you switch “Z-Move” on.`,
  noCrystal: ({ name }: OfName) => `${name} is taken to have the Z-Crystal that its move needs.`,
  unfitCrystal: ({ name }: OfName) => `${name} does not become a Z-Move here, for want of a Z-Crystal that fits.`,
  oneZMove: () => "The Z-Move is used once, at the first chance; later uses are the plain move.",
  zCallsPlainMove: () => "Z-Nature Power is taken to call the plain move; in the games it calls its Z-Move.",
  dynamaxTurns: ({ name }: OfName) => `${name} is Dynamaxed, at Dynamax Level 10, for the first three turns.`,
  cannotDynamax: ({ name }: OfName) => `${name} cannot Dynamax in the games.`,
  noGigantamax: ({ name }: OfName) => `${name} has no Gigantamax form, so it only Dynamaxes.`,
  sideEffectLeftOut: ({ name }: OfName) => `${name}’s side effect is not modelled.`,
  statusByChance: ({ name }: OfName) => `The odds take the status from ${name} to be paralysis; a duel counts each.`,
});

/** Those that hold whatever it does. */
export function powerUpNotes(monster: Monster): Candidates {
  const { powerUps, item, zMove, gigantamax, species } = monster;
  if (!powerUps) return [];
  const { name } = species;
  const own = gigantamaxModel(powerUps, name);
  return [
    item?.isZCrystal && !zMove && notes.zMoveOff({ name: item.name }),
    zMove && !item?.isZCrystal && notes.noCrystal({ name }),
    zMove && notes.oneZMove(),
    isDynamaxed(monster) && notes.dynamaxTurns({ name }),
    isDynamaxed(monster) && powerUps.barred.includes(name) && notes.cannotDynamax({ name }),
    gigantamax && !own && notes.noGigantamax({ name }),
    gigantamax && own?.isPartial && notes.sideEffectLeftOut({ name: own.move.name }),
  ];
}

/** @param attack With its move as it is used. */
export function poweredMoveNotes({ attacker, move }: Attack, chosen: PokemonMoveRecord): Candidates {
  const extra = powerings.get(move)?.extra;
  return [
    attacker.zMove && move === chosen && notes.unfitCrystal({ name: move.name }),
    move !== chosen && move.rule === "naturepower" && notes.zCallsPlainMove(),
    (extra === "befuddle" || extra === "stunShock") && notes.statusByChance({ name: move.name }),
  ];
}

const extraWords: Record<string, string> = {
  fullHeal: "It first restores all of its user’s HP.",
  clearDrops: "It first resets its user’s lowered stages.",
  focus: "It first raises its user’s critical stage by 2.",
  curse: "A Ghost has all of its HP restored instead.",
  scourge: "For 4 turns, a target that is not of its type loses 1/6 of its HP.",
  befuddle: "Gives the target paralysis, poison or sleep.",
  stunShock: "Gives the target paralysis or poison.",
  chiStrike: "It raises its user’s critical stage.",
  finale: "It heals 1/6 of its user’s HP.",
  resonance: "It sets Aurora Veil.",
  sweetness: "It cures its user’s status.",
  windRage: "It clears the terrain and the target’s screens.",
};

/** What a Z-Move or a Max Move does that its figures do not say. */
export function poweredEffects({ attacker, move }: Attack, chosen: PokemonMoveRecord): string[] {
  if (move === chosen) return [];
  const isModel = modelsOf(attacker)?.some((model) => model.move === move);
  const { boosts = {}, extra = "" } = powerings.get(isModel ? move : chosen) ?? {};
  const changes = Object.entries(boosts).map(([stat, by]) => `${stageNames[stat as StagedStat]} ${formatSigned(by)}`);
  return [
    `${chosen.name} becomes ${move.name}.`,
    changes.length > 0 && `It first gives its user ${listOf(changes, "and")}.`,
    extraWords[extra],
  ].filter(Boolean) as string[];
}
