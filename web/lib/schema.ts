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

export function parse<Output>(schema: Schema<Output>, input: unknown): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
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
) {
  return v.pipe(
    v.unknown(),
    v.rawTransform<unknown, Output>(({ dataset: { value }, addIssue, NEVER }) => {
      const found = typeof value === "string" ? find(value) : undefined;
      if (found !== undefined) return found;
      const absence = typeof value === "string" ? whyAbsent?.(value) : undefined;
      addIssue({ message: asMessage(absence ?? unknownName(noun, value, names())) });
      return NEVER;
    }),
  );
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
  v.pipe(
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
  return v.lazy((input) => (isRecord(input) ? strict : anyObject)) as Schema<Parsed<Entries>>;
}

const isPlain = (value: unknown): boolean => isRecord(value) && Object.getPrototypeOf(value) === Object.prototype;

type Outputs<Entries> = { [Key in keyof Entries]: Entries[Key] extends Schema<infer Output> ? Output : never };

/** Like `record` with every key optional but `required`. It visits only the keys that are there, so it is quicker. */
export function sparse<Entries extends Record<string, Schema<unknown>>, Needed extends keyof Entries & string = never>(
  entries: Entries,
  required: readonly Needed[] = [],
): Schema<Partial<Outputs<Entries>> & Pick<Outputs<Entries>, Needed>> {
  const schemas = new Map(Object.entries(entries));
  return v.pipe(
    anyObject,
    v.rawTransform(({ dataset: { value: input }, config, addIssue, NEVER }) => {
      const fail = (key: string, message: string, path: v.IssuePathItem[] = []): never => {
        addIssue({ message, path: [{ key } as v.IssuePathItem, ...path] });
        return NEVER;
      };
      const output: Record<string, unknown> = {};
      for (const key of Object.keys(input)) {
        const schema = schemas.get(key);
        if (!schema) return fail(key, unknownKey(key, entries));
        if (input[key] === undefined) continue;
        const { value, issues } = schema["~run"]({ value: input[key] }, config as never);
        if (issues) return fail(key, issues[0].message, issues[0].path);
        output[key] = value;
      }
      for (const key of required) if (!(key in output)) return fail(key, missing());
      return output as never;
    }),
  );
}

/** A value for each of `keys`, which may be spelled in any way that a name may. A missing one takes `fallback`. */
export function table<Key extends string>(
  keys: readonly Key[],
  value: Schema<number>,
  fallback?: number,
): Schema<Record<Key, number>> {
  const entries = Object.fromEntries(keys.map((key) => [key, fallback === undefined ? value : v.optional(value)]));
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
  const [everyKey, givenKeys] = [record(entries), sparse(entries)];
  // A spread seldom has more than two of its keys, and visiting only those is quicker.
  const checked = v.lazy((input) => (fallback !== undefined && isPlain(input) ? givenKeys : everyKey));
  return v.pipe(v.unknown(), v.transform(respell), checked, v.transform(fill));
}

/** A name, or an object that describes something of the user's own. */
export const nameOr = <FromName, FromObject>(
  name: Schema<FromName>,
  object: Schema<FromObject>,
): Schema<FromName | FromObject> => v.lazy((input) => (isRecord(input) ? object : name));

export const either = <First, Second>(
  isFirst: (input: unknown) => boolean,
  first: Schema<First>,
  second: Schema<Second>,
): Schema<First | Second> => v.lazy((input) => (isFirst(input) ? first : second));

export const wordOrList = <Word, List>(word: Schema<Word>, items: Schema<List>): Schema<Word | List> =>
  either(Array.isArray, items, word);

export const mapped = <From, To>(schema: Schema<From>, convert: (parsed: From) => To): Schema<To> =>
  v.pipe(schema, v.transform(convert));

/** Refuses what `objection` finds a problem with. It may name the key at fault before the problem. */
export const unless = <Output>(
  schema: Schema<Output>,
  objection: (parsed: Output) => Remark | string | [key: string, problem: Remark | string] | false | undefined,
): Schema<Output> =>
  v.pipe(
    schema,
    v.rawCheck<Output>(({ dataset, addIssue }) => {
      const found = dataset.issues ? undefined : objection(dataset.value as Output);
      if (Array.isArray(found))
        addIssue({ message: asMessage(found[1]), path: [{ key: found[0] } as v.IssuePathItem] });
      else if (found) addIssue({ message: asMessage(found) });
    }),
  );

/** Passes what `first` accepts on to `second`. */
export const chained = <Output>(first: Schema<unknown>, second: Schema<Output>): Schema<Output> =>
  v.pipe(first, second);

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
