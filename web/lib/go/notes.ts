import { phrasebook, type Remark } from "../remarks.js";
import type { GoSpeciesRecord } from "./types.js";
import { levels } from "./vocabulary.js";

/** What GO's results note, and which notes a species or a monster brings to every result that it touches. */

export const goRemarks = phrasebook({
  predictedStats: ({ name }: { name: string }) =>
    `${name} is not known to be in GO: its base stats are only a prediction from the main series.`,
  provisionalStats: ({ name }: { name: string }) =>
    `${name}’s base stats in GO break the usual rule, and may be provisional.`,
  shedinjaHp: () => "Shedinja’s HP follows the formula here; whether the game fixes it at 10 is unconfirmed.",
  pastPowerUps: () =>
    "Power-ups stop at level 50. A Best Buddy counts 1 higher and some Megas 2; whether those stack is unconfirmed.",
  gymDefender: () =>
    "A gym defender’s doubled HP is unconfirmed after 2020. Its loss of strength as its motivation sinks is left out.",
  dodgeRounding: () =>
    "A dodge takes 75% off. How the rest is rounded is unconfirmed; here it goes down, to at least 1.",
  shieldDamage: () => "That a shield cuts a charged move to 1 damage is unconfirmed by the game’s data.",
  borderlineDamage: () =>
    "The damage is so near a whole number that the game’s own rounding could give 1 more or less.",
  noFit: () => "Check the form, and read CP and HP outside a gym.",
  originFixesNoLevel: () => "No level is known for this origin, so never being powered up rules nothing out.",
  overCap: ({ name, cpCap, level }: { name: string; cpCap: number; level: number }) =>
    `With these IVs, ${name} is over ${cpCap} CP ${level === 1 ? "even " : ""}at level ${level}.`,
  candyRounding: () => "Each step’s candy is rounded up, as XL candy is; for ordinary candy that is unconfirmed.",
  stackedDiscounts: () => "The lucky and purified discounts are taken to multiply, which is unconfirmed.",
  misplacedMove: ({ name, isFast }: { name: string; isFast: boolean }) =>
    `must be one fast move and then charged ones, but ${name} is a ${isFast ? "fast" : "charged"} move`,
  chargedOnly: () => "applies only to a charged move",
  megaMoveLevel: () => "A Mega’s own move is taken at Mega level 1. It may deal up to 30% more at higher ones.",
  hitIgnoresForm: ({ name }: { name: string }) =>
    `This hit leaves out ${name}’s changes of form, which can cut it to 1 damage.`,
  repeatedGoMove: () => "must not name a move twice",
  unlearntGoMove: ({ name, move }: { name: string; move: string }) =>
    `${name} does not learn ${move} in the game’s data.`,
  noKnownMoves: ({ name }: { name: string }) => `must be given, since the game’s data has no moves for ${name}`,
  repeatedType: () => "must not name a type twice",
});

export const speciesNotes = ({ slug, name, isPredicted, isProvisional }: GoSpeciesRecord): (Remark | false)[] => [
  isPredicted && goRemarks.predictedStats({ name }),
  isProvisional && goRemarks.provisionalStats({ name }),
  slug === "shedinja" && goRemarks.shedinjaHp(),
];

export const levelNote = (level: number): Remark | false => level > levels.buddy && goRemarks.pastPowerUps();

export const monsterNotes = ({
  species,
  level,
  gymDefender,
}: {
  species: GoSpeciesRecord;
  level: number;
  gymDefender: boolean;
}): (Remark | false)[] => [...speciesNotes(species), gymDefender && goRemarks.gymDefender(), levelNote(level)];
