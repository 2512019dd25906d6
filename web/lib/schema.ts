import * as v from "valibot";
import { InputError } from "./input-error.js";
import { type Catalogue, longestName, type Named, nameKey, suggestion } from "./names.js";

/** Valibot schemas whose messages complete a sentence that starts with the field's name. */
export type Schema<Output> = v.GenericSchema<unknown, Output>;

export function parse<Output>(schema: Schema<Output>, input: unknown): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new InputError(v.getDotPath(issue) ?? "", issue.message);
}

export const quoted = (text: string): string => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;

function instead(value: unknown): string {
  if (value === "") return "";
  if (typeof value === "string") return `, not ${quoted(value)}`;
  return typeof value === "number" || value === null ? `, not ${value}` : "";
}

function satisfying<Output>(holds: (value: unknown) => boolean, description: string): Schema<Output> {
  return v.custom<Output>(holds, (issue) => `must be ${description}${instead(issue.input)}`);
}

const isBetween = (value: unknown, least: number, most: number): value is number =>
  typeof value === "number" && value >= least && value <= most;

export const whole = (least: number, most: number): Schema<number> =>
  satisfying(
    (value) => Number.isInteger(value) && isBetween(value, least, most),
    `a whole number from ${least} to ${most}`,
  );

const isMultiple = (value: number, step: number): boolean => Math.abs(value / step - Math.round(value / step)) < 1e-7;

export const decimal = (least: number, most: number, step?: number): Schema<number> =>
  satisfying(
    (value) => isBetween(value, least, most) && (!step || isMultiple(value, step)),
    `a number from ${least} to ${most}${step ? `, in steps of ${step}` : ""}`,
  );

/** The API takes a fraction and the page a percentage, so the message gives both. */
export const share = (most = 1, step?: number): Schema<number> =>
  v.custom<number>(
    (value) => isBetween(value, 0, most) && (!step || isMultiple(value, step)),
    `must be from 0% to ${most * 100}%${step ? ` in steps of ${step * 100}%` : ""} (as a fraction, 0 to ${most})`,
  );

export const flag: Schema<boolean> = satisfying((value) => typeof value === "boolean", "true or false");

export const text = (longest = longestName): Schema<string> =>
  satisfying((value) => typeof value === "string" && value.length <= longest, `text of up to ${longest} characters`);

function lookUp<Output>(noun: string, find: (name: string) => Output | undefined, names: () => readonly string[]) {
  return v.pipe(
    v.unknown(),
    v.rawTransform<unknown, Output>(({ dataset: { value }, addIssue, NEVER }) => {
      const found = typeof value === "string" ? find(value) : undefined;
      if (found !== undefined) return found;
      const typed = typeof value === "string" ? value : "";
      addIssue({ message: `must be ${noun}${instead(value)}; ${suggestion(typed, names())}` });
      return NEVER;
    }),
  );
}

export const entryOf = <Entry extends Named>(catalogue: Catalogue<Entry>): Schema<Entry> =>
  lookUp(
    `a known ${catalogue.noun}`,
    (name) => catalogue.find(name),
    () => catalogue.all.map((entry) => entry.name),
  );

export function oneOf<const Choice extends string>(choices: readonly Choice[]): Schema<Choice> {
  const byKey = new Map<string, Choice>(choices.map((choice) => [nameKey(choice), choice]));
  return lookUp(
    "one of the choices",
    (name) => byKey.get(name) ?? byKey.get(nameKey(name)),
    () => choices,
  );
}

export const list = <Item>(item: Schema<Item>, longest: number, shortest = 0): Schema<Item[]> =>
  v.pipe(
    satisfying<unknown[]>(
      (value) => Array.isArray(value) && isBetween(value.length, shortest, longest),
      shortest > 0 ? `a list of ${shortest} to ${longest}` : `a list of at most ${longest}`,
    ),
    v.array(item),
  );

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export type Parsed<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

const unknownKey = (key: string, entries: object): string =>
  `is not a known key; ${suggestion(key, Object.keys(entries))}`;

/** An object with these keys and no others. */
export function record<Entries extends v.ObjectEntries>(entries: Entries): Schema<Parsed<Entries>> {
  // Without a prototype, "constructor" is an unknown key like any other.
  const strict = v.strictObject(Object.assign(Object.create(null), entries) as Entries, (issue) =>
    issue.expected === "never" ? unknownKey(String(issue.input), entries) : "is required",
  );
  const wrongKind = satisfying(() => false, "an object");
  return v.lazy((input) => (isRecord(input) ? strict : wrongKind)) as Schema<Parsed<Entries>>;
}

type Outputs<Entries> = { [Key in keyof Entries]: Entries[Key] extends Schema<infer Output> ? Output : never };

/** Like `record` with every key optional but `required`. It visits only the keys that are there, so it is quicker. */
export function sparse<Entries extends Record<string, Schema<unknown>>, Needed extends keyof Entries & string = never>(
  entries: Entries,
  required: readonly Needed[] = [],
): Schema<Partial<Outputs<Entries>> & Pick<Outputs<Entries>, Needed>> {
  const schemas = new Map(Object.entries(entries));
  return v.pipe(
    satisfying<Record<string, unknown>>(isRecord, "an object"),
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
      for (const key of required) if (!(key in output)) return fail(key, "is required");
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
  return v.pipe(v.unknown(), v.transform(respell), record(entries), v.transform(fill));
}

/** A name, or an object that describes something of the user's own. */
export const nameOr = <FromName, FromObject>(
  name: Schema<FromName>,
  object: Schema<FromObject>,
): Schema<FromName | FromObject> => v.lazy((input) => (isRecord(input) ? object : name));

export const wordOrList = <Word, List>(word: Schema<Word>, items: Schema<List>): Schema<Word | List> =>
  v.lazy((input) => (Array.isArray(input) ? items : word));

export const mapped = <From, To>(schema: Schema<From>, convert: (parsed: From) => To): Schema<To> =>
  v.pipe(schema, v.transform(convert));

/** Refuses what `objection` finds a problem with. It may name the key at fault before the problem. */
export const unless = <Output>(
  schema: Schema<Output>,
  objection: (parsed: Output) => string | [key: string, problem: string] | undefined,
): Schema<Output> =>
  v.pipe(
    schema,
    v.rawCheck<Output>(({ dataset, addIssue }) => {
      const found = dataset.issues ? undefined : objection(dataset.value as Output);
      if (typeof found === "string") addIssue({ message: found });
      else if (found) addIssue({ message: found[1], path: [{ key: found[0] } as v.IssuePathItem] });
    }),
  );

/** Passes what `first` accepts on to `second`. */
export const chained = <Output>(first: Schema<unknown>, second: Schema<Output>): Schema<Output> =>
  v.pipe(first, second);

export const optional = v.optional;
export const nullish = v.nullish;

/** Parses `fallback` in place of a missing value. */
export const orElse = <Output>(schema: Schema<Output>, fallback: unknown): Schema<Output> =>
  v.optional(schema, fallback) as Schema<Output>;

export const anything: Schema<unknown> = v.unknown();
