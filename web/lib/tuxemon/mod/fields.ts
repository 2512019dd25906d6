import { InputError, within } from "../../input-error.js";
import { longestName, nameKey } from "../../names.js";
import { problems } from "../../problems.js";
import type { Remark } from "../../remarks.js";
import * as is from "../../schema.js";
import { modFindings, modProblems } from "./remarks.js";

/** Reads the game's values as leniently as it does: a number may be quoted, and `yes` is true. */

export type Read<Value> = (value: unknown) => Value;
export type Note = (remark: Remark) => void;

const numeric = (value: unknown): unknown =>
  typeof value === "string" && value.trim() !== "" && Number.isFinite(Number(value)) ? Number(value) : value;

function numberBy(schema: is.Schema<number>): Read<number> {
  return (value) => is.parse(schema, numeric(value));
}

export const whole = (least: number, most: number): Read<number> => numberBy(is.whole(least, most));
export const decimal = (least: number, most: number): Read<number> => numberBy(is.decimal(least, most));

export function oneOf<const Choice extends string>(choices: readonly Choice[]): Read<Choice> {
  const schema = is.oneOf(choices);
  return (value) => is.parse(schema, value);
}

export const word: Read<string> = (value) =>
  is.parse(is.text(200), typeof value === "number" || typeof value === "boolean" ? String(value) : value).trim();

export const lowerWord: Read<string> = (value) => word(value).toLowerCase();

export const slug: Read<string> = (value) => {
  const text = word(value).normalize("NFKC").toLowerCase();
  if (text.length <= longestName && nameKey(text) !== "" && !/[\p{C},:|]/u.test(text)) return text;
  throw new InputError("", modProblems.notSlug({ most: longestName, given: text }));
};

export const flag: Read<boolean> = (value) => {
  const text = word(value);
  if (/^(true|yes|on|1)$/i.test(text)) return true;
  if (/^(false|no|off|0)$/i.test(text)) return false;
  throw new InputError("", problems.wrongKind({ kind: "flag", given: text }));
};

export function list<Item>(item: Read<Item>, longest: number, shortest = 0): Read<Item[]> {
  const schema = is.list(is.anything, longest, shortest);
  return (value) => is.parse(schema, value).map((each, index) => within(String(index), () => item(each)));
}

const isBlank = (value: unknown): boolean =>
  value === null || value === false || (typeof value === "object" && Object.keys(value).length === 0);

/** One mapping of a file. It remembers which keys were asked for, so that the rest can be reported. */
export class Fields {
  readonly #values = new Map<string, unknown>();
  readonly #asked = new Set<string>();

  constructor(mapping: unknown) {
    this.overwrite(mapping);
  }

  overwrite(mapping: unknown): this {
    if (!is.isRecord(mapping)) throw new InputError("", modProblems.notMapping());
    const { "<<": merged = [], ...own } = mapping;
    for (const inherited of [merged].flat().reverse()) this.overwrite(inherited);
    for (const [key, value] of Object.entries(own))
      this.#values.set(key.trim().toLowerCase().replace(/[ -]/g, "_").replace("armor", "armour"), value);
    return this;
  }

  get keys(): string[] {
    return [...this.#values.keys()];
  }

  /** The keys with a value that nothing has read. */
  get unasked(): string[] {
    return this.keys.filter((key) => !this.#asked.has(key) && !isBlank(this.#values.get(key)));
  }

  has(key: string): boolean {
    return (this.#values.get(key) ?? null) !== null;
  }

  get<Value>(key: string, read: Read<Value>): Value | undefined {
    this.#asked.add(key);
    return this.has(key) ? within(key, () => read(this.#values.get(key))) : undefined;
  }

  need<Value>(key: string, read: Read<Value>): Value {
    if (!this.has(key)) throw new InputError(key, problems.required());
    return this.get(key, read) as Value;
  }

  /** Notes each key that was not asked for, unless it cannot bear on a figure or has the value that is assumed. */
  noteRest(note: Note, harmless: string, assumed: Record<string, unknown> = {}): void {
    const ignored = harmless.split(" ");
    for (const [key, value] of this.#values) {
      if (this.#asked.has(key) || ignored.includes(key) || isBlank(value)) continue;
      if (!Object.hasOwn(assumed, key)) note(modFindings.keyNotModelled({ key }));
      else if (numeric(value) !== assumed[key]) note(modFindings.keyAssumed({ key, value: String(assumed[key]) }));
    }
  }
}

export function mapping<Value>(read: (fields: Fields) => Value): Read<Value> {
  return (value) => read(new Fields(value));
}

/** The mappings of one slug, which overwrite each other key by key, as in the game. */
export const layered = (layers: readonly unknown[]): Fields =>
  layers.reduce((all: Fields, layer) => all.overwrite(layer), new Fields({}));

/** A mapping whose keys are names of the author's choosing. */
export function entries<Value>(readerOf: (name: string) => Read<Value>): Read<Value[]> {
  return (value) => {
    if (!is.isRecord(value)) throw new InputError("", modProblems.notMapping());
    return Object.entries(value).map(([name, each]) => within(name, () => readerOf(name)(each)));
  };
}

/** Without the keys whose value is undefined. */
export const given = <Entries extends object>(entries: Entries): Entries =>
  Object.fromEntries(Object.entries(entries).filter(([, value]) => value !== undefined)) as Entries;
