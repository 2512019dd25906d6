import { listOf, nearestNames, suggestionText } from "./names.js";
import { phrasebook, type Remark } from "./remarks.js";

/** The problems that any rule set may find with its input. Each completes a sentence that starts with the field. */

/** What was given, where it can be shown. */
export type Given = string | number | null | undefined;

export function shown(value: unknown): Given {
  if (typeof value === "string") return value.slice(0, 200);
  // A long run of digits reads as Infinity, which nobody typed.
  return (typeof value === "number" && Math.abs(value) !== Infinity) || value === null ? value : undefined;
}

export const quoted = (text: string): string => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

export function instead(given: Given): string {
  if (given === "" || given === undefined) return "";
  return `, not ${typeof given === "string" ? quoted(given) : given}`;
}

interface Range {
  least: number;
  most: number;
  /** 1 for a whole number. */
  step?: number;
  given?: Given;
  /** Where `most` is a cap that grows with the level. */
  level?: number;
}

const capAt = (level?: number): string => (level ? `, its cap at level ${level}` : "");

/** `isAll`: `nearest` holds every choice. */
interface Choices {
  nearest: readonly string[];
  isAll: boolean;
}

const kinds = { flag: "true or false", object: "an object", list: "a list", place: "an address or a function" };

export const problems = phrasebook({
  range: ({ least, most, step, given, level }: Range) => {
    const steps = step && step !== 1 ? `, in steps of ${step}` : "";
    const span = `a ${step === 1 ? "whole " : ""}number from ${least} to ${most}${steps}`;
    return `must be ${least === most ? least : span}${capAt(level)}${instead(given)}`;
  },
  /** The API takes a fraction and the page a percentage, so the words give both. */
  share: ({ most, step }: { most: number; step?: number }) =>
    `must be from 0% to ${most * 100}%${step ? ` in steps of ${step * 100}%` : ""} (as a fraction, 0 to ${most})`,
  total: ({ most, total, level }: { most: number; total: number; level?: number }) =>
    `must total at most ${most}${capAt(level)}, not ${total}`,
  unknownName: ({ noun, given, nearest, isAll }: Choices & { noun: string; given?: Given }) =>
    `must be ${noun === "choice" ? "one of the choices" : `a known ${noun}`}${instead(given)}; ${suggestionText(nearest, isAll)}`,
  unknownKey: ({ nearest, isAll }: Choices) => `is not a known key; ${suggestionText(nearest, isAll)}`,
  required: () => "is required",
  wrongKind: ({ kind, given }: { kind: keyof typeof kinds; given?: Given }) =>
    `must be ${kinds[kind]}${instead(given)}`,
  textLength: ({ most, given }: { most: number; given?: Given }) =>
    `must be text of up to ${most} characters${instead(given)}`,
  listLength: ({ least, most, given }: Range) =>
    `must be a list of ${least > 0 ? `${least} to` : "at most"} ${most}${instead(given)}`,
  wrongRules: ({ needed }: { needed: readonly string[] }) => `must be the loaded rule set ${listOf(needed, "or")}`,
});

/** The figures that say what could have been typed in place of `given`. */
export function choicesFor(given: unknown, names: readonly string[]): Choices {
  const nearest = nearestNames(typeof given === "string" ? given : "", names);
  return { nearest, isAll: nearest.length === names.length };
}

export const unknownName = (noun: string, given: unknown, names: readonly string[]): Remark =>
  problems.unknownName({ noun, given: shown(given), ...choicesFor(given, names) });
