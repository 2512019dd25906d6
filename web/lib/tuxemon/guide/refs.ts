import { type Catalogue, type Named, titleCase } from "../../names.js";
import * as is from "../../schema.js";
import type { Dex } from "../dex.js";
import type { GuideKind, GuideRef, GuideSentence } from "./types.js";

export const guideKinds: readonly GuideKind[] = ["species", "technique", "trainer", "place"];

export const hasEntry = (ref: GuideRef): ref is GuideRef<GuideKind> => guideKinds.includes(ref.kind as GuideKind);

export const refTo = <Kind extends string>(kind: Kind, { slug, name }: Named): GuideRef<Kind> => ({ kind, slug, name });

/** A slug that the data lacks still gets a name. */
export const refIn = <Kind extends string>(kind: Kind, catalogue: Catalogue<Named>, slug: string): GuideRef<Kind> =>
  refTo(kind, catalogue.find(slug) ?? { slug, name: titleCase(slug) });

export const typeRefs = (dex: Dex, slugs: readonly string[]): GuideRef<"type">[] =>
  slugs.map((slug) => refIn("type", dex.types, slug));

/** The record that a call's first argument names. */
export const named = <Entry extends Named>(catalogue: Catalogue<Entry>, name: unknown): Entry =>
  is.parse(is.record({ name: is.entryOf(catalogue) }), { name }).name;

export type Phrase = string | number | GuideRef | GuideSentence;

function sentenceOf(phrases: readonly Phrase[]): GuideSentence {
  const parts: GuideSentence["parts"] = [];
  const flat = phrases.flatMap((each) => (typeof each !== "object" ? `${each}` : "parts" in each ? each.parts : each));
  for (const part of flat) {
    if (typeof part === "string" && typeof parts.at(-1) === "string") parts[parts.length - 1] += part;
    else if (part) parts.push(part);
  }
  return { text: parts.map((part) => (typeof part === "string" ? part : part.name)).join(""), parts };
}

/** A template whose values may be references, or other sentences. */
export const say = (words: TemplateStringsArray, ...values: Phrase[]): GuideSentence =>
  sentenceOf(words.flatMap((word, at) => [word, values[at] ?? ""]));

/** "a, b or c", where `last` is " or ". */
export const joined = (phrases: readonly Phrase[], last = ", "): GuideSentence =>
  sentenceOf(phrases.flatMap((phrase, at) => [at === 0 ? "" : at === phrases.length - 1 ? last : ", ", phrase]));
