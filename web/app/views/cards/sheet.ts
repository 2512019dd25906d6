import type { Scenario } from "../../../link/scenario.js";
import type { Sprite } from "../../parts/sprite.js";

/** A Guide's card as plain data: each game fills a sheet, and the embed draws them all alike. */

/** Something that has a page of its own. */
export interface Reference {
  kind: "species" | "technique" | "move" | "trainer" | "place";
  slug: string;
  name: string;
}

/** Text, with names that link and types that show as chips. */
export type Phrase = string | Reference | { types: readonly string[] } | readonly Phrase[];

/** One that is empty is left out. */
export type Fact = readonly [label: string, value: Phrase | undefined];

export interface Row {
  text: Phrase;
  /** Stands at the end of the line. */
  figure?: string;
  /** Stands below it. */
  detail?: Phrase;
  /** A species whose picture leads the line, if the host has pictures. */
  pictured?: Reference;
}

/** A list that folds. One without rows is left out. */
export interface Section {
  title: string;
  rows: readonly Row[];
  isOpen?: boolean;
}

export interface Sheet {
  subject: Reference;
  types?: readonly string[];
  /** A species' figures, for its emblem. */
  shape?: readonly number[];
  /** A mod's own picture of it. The host's comes first. */
  sprite?: Sprite;
  caption?: Phrase;
  /** `share` is the length of its bar, from 0 to 1. */
  stats?: { title: string; rows: readonly { name: string; figure: string; share: number }[] };
  /** What it does, in sentences. */
  says?: readonly Phrase[];
  facts: readonly Fact[];
  sections: readonly Section[];
  /** A way into one of the site's views. */
  next?: { label: string; link: Scenario };
  notes: readonly string[];
  /** Fetches the whole sheet, where this one holds only what comes quickly. */
  rest?(): Promise<Sheet>;
}

/** A card with its game's figures loaded. */
export interface OpenCard {
  /** The keys that it reads, with their defaults. It has a field for `a.level`, if that is one. */
  keys: Readonly<Record<string, string | undefined>>;
  /** Throws an `InputError` whose field is one of those keys. */
  sheetOf(link: Scenario): Sheet;
  /** What the site calls the figures: in a word or two, and in a sentence. */
  edition: string;
  credit: string;
  /** The colours of its types, where the shared sheet lacks them. */
  css?: string;
}

/** What a manifest's `guideCards` name. */
export type GuideCard = (link: Scenario, rules: string) => Promise<OpenCard>;
