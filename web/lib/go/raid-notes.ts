import { plural } from "../format.js";
import { phrasebook, type Remark } from "../remarks.js";
import type { GoRaidTier } from "./raid-types.js";

export const raidRemarks = phrasebook({
  raidEstimates: () => "These are the community’s estimates, not exact odds.",
  raidEstimatesOfAll: ({ date }: { date: string }) =>
    `These are the community’s estimates, not exact odds. The game’s data of ${date} does not say which species, ` +
    "Megas or shadows are released.",
  raidLeavesOut: () => "Dodging, Party Power and Max Battles are left out, and so is any boost from your own Mega.",
  usualRaidTier: ({ name }: { name: string }) =>
    `The game’s data names no raid bosses, so the tier is the usual one for a Pokémon like ${name}.`,
  typicalBoss: () =>
    "The boss’s moves are not given, so it deals 900 ÷ Defense a second whatever the attacker’s type. Give its " +
    "moves, or take the average of any that it can have, for a truer TDO and time.",
  bossPace: () =>
    "The boss is taken to have energy for its charged move and to pick it 3 times in 10, resting 1.75 s after a " +
    "fast move and 0.5 s after a charged one. That pace is unconfirmed.",
  strangeBossMove: ({ name, move }: { name: string; move: string }) =>
    `As a boss, ${name} would not have ${move}, by the game’s data.`,
  lobbyTime: () => "A return to the lobby, once a party has fainted, is taken as 10 s, which is unconfirmed.",
  eliteRaid: () => "An Elite raid’s multiplier of 1 and timer of 300 s are unconfirmed.",
  superMegaRaid: () => "A Super Mega’s shields are left out, so it is harder than this. Its timer is unconfirmed.",
  shadowRaid: () =>
    "A shadow boss’s rage is left out, so it may be much harder than this. Its HP, timer and multiplier are " +
    "unconfirmed, as is its having a shadow’s Attack and Defense.",
  allyMega: ({ name }: { name: string }) =>
    `${name} is taken to be on the field throughout, and to give the greater boost to its own types only.`,
  sixMegas: () => "A party holds only one Mega, so the time and trainers for six like it flatter a Mega.",
  megaMoveInRaids: () =>
    "A Mega’s own third move is allowed. What unlocks it, and any bonus from Mega level, are left out.",
  freeRaidMove: ({ move }: { move: string }) => `${move} costs no energy in the game’s data for raids.`,
  movesAssumed: () => "Its moves are not given, so it is taken to have the best that it can learn.",
  someMovesAssumed: ({ count }: { count: number }) =>
    `The best moves that it can learn are assumed for each that names none: ${plural(count, "attacker")}.`,
  attackersWithoutMoves: ({ names }: { names: readonly string[] }) =>
    `The game’s data has no moves for ${plural(names.length, "attacker")}, left out: ${[...new Set(names)].slice(0, 5).join(", ")}.`,
  notInRaids: () => "has no bearing on a raid",
});

export const tierNote = (tier: GoRaidTier): Remark | false =>
  (tier === "elite" && raidRemarks.eliteRaid()) ||
  (tier === "super-mega" && raidRemarks.superMegaRaid()) ||
  (tier.startsWith("shadow") && raidRemarks.shadowRaid());
