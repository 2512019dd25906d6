import { listOf, suggestionText } from "../../names.js";
import { quoted } from "../../problems.js";
import { phrasebook } from "../../remarks.js";
import { generationName, shortStatNames } from "../vocabulary.js";

type Written = { given: string };

/** What is wrong with a line. Each completes a sentence that starts with the line's number. */
export const mistakes = phrasebook({
  packedForm: () => "this looks like Showdown’s packed form, but part is missing: each set has 12 fields between bars",
  packedSpread: ({ given }: Written) => `a packed spread has six figures between commas, not ${quoted(given)}`,
  twoGenders: () => "the set has two genders",
  longLine: ({ most }: { most: number }) => `it is longer than the limit of ${most} characters`,
  beforeSpecies: ({ given }: Written) =>
    `${quoted(given)} comes before any species; a set starts like “Pikachu @ Light Ball”`,
  strayLine: ({ given }: Written) =>
    `${quoted(given)} is not a species or a line of a set, such as “Ability: Static”, “Timid Nature” or “- Surf”`,
  unknownLabel: ({ given, nearest, isAll }: Written & { nearest: readonly string[]; isAll: boolean }) =>
    `${quoted(given)} is not part of a set; ${suggestionText(nearest, isAll)}`,
  repeatedLabel: ({ label, start }: { label: string; start: number }) =>
    `${label} is given twice in the set that starts on line ${start}`,
  fifthMove: ({ given }: Written) => `a set has at most 4 moves, and ${quoted(given)} is a fifth`,
  noSuchNature: () => "the + and - in EVs fit no nature; mark one stat with each, and not HP",
  twoNatures: ({ names }: { names: readonly string[] }) => `the set has two natures, ${listOf(names, "and")}`,
  signedIvs: () => "IVs take no + or -",
  spreadPart: ({ label, given }: Written & { label: string }) =>
    `${label} need a number and a stat in each part, as in “4 HP / 30 Atk”, not ${quoted(given)}`,
  unknownStat: ({ given }: Written) =>
    `${quoted(given)} is not a stat; use ${listOf(Object.values(shortStatNames), "or")}`,
  repeatedStat: ({ label, stat }: { label: string; stat: string }) => `${label} give ${stat} twice`,
});

export const setNotes = phrasebook({
  impliedIvs: () => "It gives no IVs, so it has Showdown’s usual ones for its Hidden Power.",
  defaultMoves: () => "It lists no moves, so it has its latest level-up moves.",
  idleGigantamax: () => "It can Gigantamax, but has not. In generation 8, turn that on in battle.",
  idleTera: ({ type, edition }: { type: string; edition: string }) =>
    `Tera Type ${type} is kept for export, but has no effect in ${edition}.`,
  otherGeneration: ({ writtenFor, generation }: Record<"writtenFor" | "generation", number | "champions">) =>
    `Its team is for ${generationName(writtenFor)}, but is read as ${generationName(generation)}.`,
  statPoints: ({ generation }: { generation: number | "champions" }) =>
    `Its spread looks like Champions’ stat points, but is read as EVs of ${generationName(generation)},` +
    " which gives far lower stats.",
  otherLevel: ({ level, usual }: { level: number; usual: number }) =>
    `It is taken at its own level ${level}, though its format is played at ${usual}.`,
  uncappedEvs: () => "Its EVs pass the limit of 510, as Hackmons allows, so the stats that they give are pinned.",
  firstChoice: ({ given }: Written) => `Of ${quoted(given)}, only the first is taken.`,
});

export const setRefusals = phrasebook({
  tooMany: ({ most, noun }: { most: number; noun: string }) => `has more than the limit of ${most} ${noun}`,
  customInSet: () => "must be given by name, as set text cannot describe a custom one",
  noSetThere: () => "must be the line on which a set without a mistake starts",
});
