import * as v from "valibot";
import { unreadable } from "./core-problems.js";
import { InputError, remarkOf } from "./input-error.js";
import { type Catalogue, longestName, type Named, nameKey } from "./names.js";
import { choicesFor, type Given, problems, shown, unknownName } from "./problems.js";
import type { Remark } from "./remarks.js";

export { quoted } from "./problems.js";

/** Valibot schemas whose messages are remarks. */
export type Schema<Output> = v.GenericSchema<unknown, Output>;

/** Valibot hands a message back as it was given, though its types allow only a string. */
const asMessage = (problem: Remark | string): string => problem as string;

/** What Valibot passes from schema to schema. */
interface Dataset {
  value: unknown;
  issues?: { message: unknown; path?: { key: unknown }[] }[];
}

const firstIssueOnly = { abortEarly: true };

const run = (schema: Schema<unknown>, dataset: Dataset): Dataset =>
  schema["~run"](dataset as never, firstIssueOnly) as Dataset;

/** A schema that is one function. Valibot's pipes would take a third of a cheap call's time. */
const direct = <Output>(check: (dataset: Dataset) => Dataset): Schema<Output> =>
  ({ ...v.unknown(), "~run": check }) as unknown as Schema<Output>;

const refused = (value: unknown, message: unknown, path?: { key: unknown }[]): Dataset => ({
  value,
  issues: [{ message, path }],
});

export function parse<Output>(schema: Schema<Output>, input: unknown): Output {
  const { value, issues } = run(schema, { value: input });
  if (!issues) return value as Output;
  const issue = issues[0] as v.BaseIssue<unknown>;
  throw new InputError(v.getDotPath(issue) ?? "", issue.message);
}

export const satisfying = <Output>(
  holds: (value: unknown) => boolean,
  problem: (given: Given) => Remark,
): Schema<Output> => v.custom<Output>(holds, (issue) => asMessage(problem(shown(issue.input))));

const isBetween = (value: unknown, least: number, most: number): value is number =>
  typeof value === "number" && value >= least && value <= most;

export const whole = (least: number, most: number): Schema<number> =>
  satisfying(
    (value) => Number.isInteger(value) && isBetween(value, least, most),
    (given) => problems.range({ least, most, step: 1, given }),
  );

const isMultiple = (value: number, step: number): boolean => Math.abs(value / step - Math.round(value / step)) < 1e-7;

export const decimal = (least: number, most: number, step?: number): Schema<number> =>
  satisfying(
    (value) => isBetween(value, least, most) && (!step || isMultiple(value, step)),
    (given) => problems.range({ least, most, step, given }),
  );

/** A number whose limits depend on the rest of the input. It refuses nothing, so the core must be sure to check it. */
export const leftToCore = (step = 1): Schema<number> =>
  mapped(v.unknown(), (value) =>
    isBetween(value, unreadable, -unreadable - 1) && (step === 1 ? Number.isInteger(value) : isMultiple(value, step))
      ? value
      : unreadable,
  );

/** A fraction that the page shows in percent. */
export const share = (most = 1, step?: number): Schema<number> =>
  satisfying(
    (value) => isBetween(value, 0, most) && (!step || isMultiple(value, step)),
    () => problems.share({ most, step }),
  );

export const flag: Schema<boolean> = satisfying(
  (value) => typeof value === "boolean",
  (given) => problems.wrongKind({ kind: "flag", given }),
);

export const text = (most = longestName): Schema<string> =>
  satisfying(
    (value) => typeof value === "string" && value.length <= most,
    (given) => problems.textLength({ most, given }),
  );

function lookUp<Output>(
  noun: string,
  find: (name: string) => Output | undefined,
  names: () => readonly string[],
  whyAbsent?: (name: string) => Remark | undefined,
): Schema<Output> {
  return direct(({ value }) => {
    const found = typeof value === "string" ? find(value) : undefined;
    if (found !== undefined) return { value: found };
    const absence = typeof value === "string" ? whyAbsent?.(value) : undefined;
    return refused(value, absence ?? unknownName(noun, value, names()));
  });
}

/** @param offered The entries that a message may suggest. */
export const entryOf = <Entry extends Named>(catalogue: Catalogue<Entry>, offered = catalogue): Schema<Entry> =>
  lookUp(
    catalogue.noun,
    (name) => catalogue.find(name),
    () => offered.all.map((entry) => entry.name),
    catalogue.options.whyAbsent,
  );

export function oneOf<const Choice extends string>(choices: readonly Choice[]): Schema<Choice> {
  const byKey = new Map<string, Choice>(choices.map((choice) => [nameKey(choice), choice]));
  return lookUp(
    "choice",
    (name) => byKey.get(name) ?? byKey.get(nameKey(name)),
    () => choices,
  );
}

export const list = <Item>(item: Schema<Item>, most: number, least = 0): Schema<Item[]> =>
  chained(
    satisfying<unknown[]>(
      (value) => Array.isArray(value) && isBetween(value.length, least, most),
      (given) => problems.listLength({ least, most, given }),
    ),
    v.array(item),
  );

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export type Parsed<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

const unknownKey = (key: string, entries: object): string =>
  asMessage(problems.unknownKey(choicesFor(key, Object.keys(entries))));

const missing = (): string => asMessage(problems.required());

const anyObject = satisfying<Record<string, unknown>>(isRecord, (given) =>
  problems.wrongKind({ kind: "object", given }),
);

/** An object with these keys and no others. */
export function record<Entries extends v.ObjectEntries>(entries: Entries): Schema<Parsed<Entries>> {
  // Without a prototype, "constructor" is an unknown key like any other.
  const strict = v.strictObject(Object.assign(Object.create(null), entries) as Entries, (issue) =>
    issue.expected === "never" ? unknownKey(String(issue.input), entries) : missing(),
  );
  return either(isRecord, strict, anyObject) as Schema<Parsed<Entries>>;
}

const isPlain = (value: unknown): boolean => isRecord(value) && Object.getPrototypeOf(value) === Object.prototype;

type Outputs<Entries> = { [Key in keyof Entries]: Entries[Key] extends Schema<infer Output> ? Output : never };

/** Like `record` with every key optional but `required`. It visits only the keys that are there, so it is quicker. */
export function sparse<Entries extends Record<string, Schema<unknown>>, Needed extends keyof Entries & string = never>(
  entries: Entries,
  required: readonly Needed[] = [],
): Schema<Partial<Outputs<Entries>> & Pick<Outputs<Entries>, Needed>> {
  const schemas = new Map(Object.entries(entries));
  return direct((dataset) => {
    const input = dataset.value;
    if (!isRecord(input)) return run(anyObject, dataset);
    const output: Record<string, unknown> = {};
    for (const key of Object.keys(input)) {
      const schema = schemas.get(key);
      if (!schema) return refused(input, unknownKey(key, entries), [{ key }]);
      const given = input[key];
      if (given === undefined) continue;
      const { value, issues } = run(schema, { value: given });
      if (issues) return refused(input, issues[0]?.message, [{ key }, ...(issues[0]?.path ?? [])]);
      output[key] = value;
    }
    for (const key of required) if (!(key in output)) return refused(input, missing(), [{ key }]);
    return { value: output };
  });
}

/** An object whose keys are all optional. Only a plain one is sure to list all the keys that it has. */
export function partial<Entries extends Record<string, Schema<unknown>>>(
  entries: Entries,
): Schema<Partial<Outputs<Entries>>> {
  const optionals = Object.fromEntries(Object.entries(entries).map(([key, each]) => [key, v.optional(each)]));
  return either(isPlain, sparse(entries), record(optionals)) as Schema<Partial<Outputs<Entries>>>;
}

/** A value for each of `keys`, which may be spelled in any way that a name may. A missing one takes `fallback`. */
export function table<Key extends string>(
  keys: readonly Key[],
  value: Schema<number>,
  fallback?: number,
): Schema<Record<Key, number>> {
  const entries = Object.fromEntries(keys.map((key) => [key, value]));
  const respell = (input: unknown): unknown => {
    if (!isRecord(input) || Object.keys(input).every((key) => Object.hasOwn(entries, key))) return input;
    const proper = (key: string): string =>
      keys.find((each) => nameKey(each) === nameKey(key) && !(each in input)) ?? key;
    return Object.fromEntries(Object.entries(input).map(([key, each]) => [proper(key), each]));
  };
  const fill = (given: Record<string, number | undefined>): Record<Key, number> => {
    const filled: Record<string, number | undefined> = {};
    for (const key of keys) filled[key] = given[key] ?? fallback;
    return filled as Record<Key, number>;
  };
  const checked = (fallback === undefined ? record(entries) : partial(entries)) as Schema<Record<string, number>>;
  return mapped(
    direct<Record<string, number>>(({ value }) => run(checked, { value: respell(value) })),
    fill,
  );
}

/** A name, or an object that describes something of the user's own. */
export const nameOr = <FromName, FromObject>(
  name: Schema<FromName>,
  object: Schema<FromObject>,
): Schema<FromName | FromObject> => either(isRecord, object, name);

export const either = <First, Second>(
  isFirst: (input: unknown) => boolean,
  first: Schema<First>,
  second: Schema<Second>,
): Schema<First | Second> => direct((dataset) => run(isFirst(dataset.value) ? first : second, dataset));

export const wordOrList = <Word, List>(word: Schema<Word>, items: Schema<List>): Schema<Word | List> =>
  either(Array.isArray, items, word);

export const mapped = <From, To>(schema: Schema<From>, convert: (parsed: From) => To): Schema<To> =>
  direct((dataset) => {
    const parsed = run(schema, dataset);
    return parsed.issues ? parsed : { value: convert(parsed.value as From) };
  });

/** Refuses what `objection` finds a problem with. It may name the key at fault before the problem. */
export const unless = <Output>(
  schema: Schema<Output>,
  objection: (parsed: Output) => Remark | string | [key: string, problem: Remark | string] | false | undefined,
): Schema<Output> =>
  direct((dataset) => {
    const parsed = run(schema, dataset);
    const found = !parsed.issues && objection(parsed.value as Output);
    if (Array.isArray(found)) return refused(parsed.value, found[1], [{ key: found[0] }]);
    return found ? refused(parsed.value, found) : parsed;
  });

/** Passes what `first` accepts on to `second`. */
export const chained = <Output>(first: Schema<unknown>, second: Schema<Output>): Schema<Output> =>
  direct((dataset) => {
    const parsed = run(first, dataset);
    return parsed.issues ? parsed : run(second, parsed);
  });

export const optional = v.optional;
export const nullable = v.nullable;
export const nullish = v.nullish;

/** Parses `fallback` in place of a missing value. */
export const orElse = <Output>(schema: Schema<Output>, fallback: unknown): Schema<Output> =>
  v.optional(schema, fallback) as Schema<Output>;

/** Refuses what `check` throws an `InputError` for, with that error's field inside this schema's. */
export const checked = <Output>(schema: Schema<Output>, check: (parsed: Output) => unknown): Schema<Output> =>
  unless(schema, (parsed) => {
    try {
      check(parsed);
      return undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return error.field ? [error.field, remarkOf(error)] : remarkOf(error);
    }
  });

/** Throws unless `hp` is absent, or from 1 to the monster's own maximum. */
export function checkHp(hp: unknown, maxHp: () => number): void {
  if (hp !== undefined) parse(record({ hp: whole(1, maxHp()) }), { hp });
}

export const anything: Schema<unknown> = v.unknown();
