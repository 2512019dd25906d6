import { InputError, within } from "../lib/input-error.js";
import { oneOf, parse } from "../lib/schema.js";
import { isChoices, type Keys } from "./keys.js";
import { type Changes, isUnder, picked, type Scenario } from "./scenario.js";

/** Keys that belong together, such as a monster's or those of one question. */
export interface Topic {
  keys: Keys;
  defaults?: Scenario;
  /** Throws an `InputError` whose field starts with a key. Earlier topics are valid by then. Keep it quick. */
  check?(scenario: Scenario): unknown;
}

/** What a view computes from, and so must show. A key stands for those under it too. */
export interface Reads {
  reads: readonly (string | Topic)[];
  except?: readonly string[];
  /** The keys that do not bear on the part of it that is shown. */
  exceptIn?(scenario: Scenario): readonly string[];
}

/** The keys of one side, without the side. */
export interface MonsterKeys {
  /** An invented species. */
  species: Keys;
  /** What it takes from one battle to the next. */
  build: Keys;
  /** What holds only in this battle. */
  state: Keys;
  /** The user's monster's keys that stand at the top of a link. The foe keeps its own under `b`. */
  belongings?: Keys;
}

/** How keys and values are put into words. A side's keys are given without the side. */
export interface Wording {
  /** Where a key's own words will not do. A table of stats has one label. */
  labels: Readonly<Record<string, string>>;
  statNames?: Readonly<Record<string, string>>;
  /** The names of a key's values, where they are not its slugs in title case. */
  names?: Readonly<Record<string, { nameOf(slug: string): string }>>;
  /** A condition as players say it, from its value. A table's value is its figures: "252 Atk / 4 Spe". */
  phrases?: Readonly<Record<string, (value: string) => string>>;
}

export interface FormatParts {
  /** In the order that they are checked and written. */
  topics: readonly Topic[];
  /** By the value of `view`. The first is the default. */
  views: Readonly<Record<string, Reads>>;
  wording: Wording;
  monsterKeys?: MonsterKeys;
  /** The keys that qualify an answer without being its question. Each shows beside the answer once it is set. */
  conditions?: readonly string[];
  /**
   * Better values than the defaults, which released links rely on. Each is written when the user first comes to a view
   * that reads it. Such a key stays in the address even at its default, which is then a choice.
   */
  starters?: Scenario;
  /** Other values of `view`, such as a card's, each with the changes that make it a link to one of `views`. */
  aliases?: Readonly<Record<string, (given: Scenario) => Changes>>;
  /** Clears what an edit has made untrue, though still valid. */
  outdated?(before: Scenario, after: Scenario): Changes;
  /** What an edit brings with it, as its view has promised. */
  implied?(before: Scenario, after: Scenario): Changes;
}

/** The keys of one rule set's links. */
export interface LinkFormat extends Omit<FormatParts, "views"> {
  readonly keys: Keys;
  readonly defaults: Scenario;
  /** The keys that each view reads. */
  readonly views: Readonly<Record<string, ReadonlySet<string>>>;
  readonly exceptIn: Readonly<Record<string, Reads["exceptIn"]>>;
}

export function linkFormat(parts: FormatParts): LinkFormat {
  const names = Object.keys(parts.views);
  const topics = [{ keys: { view: names }, defaults: { view: names[0] as string } }, ...parts.topics];
  const keys: Keys = Object.assign({}, ...topics.map((topic) => topic.keys));
  function keysOf({ reads, except = [] }: Reads): Set<string> {
    const groups = ["view", ...reads.flatMap((each) => (typeof each === "string" ? each : Object.keys(each.keys)))];
    const isRead = (key: string): boolean => isUnder(key, ...groups) && !isUnder(key, ...except);
    return new Set(Object.keys(keys).filter(isRead));
  }
  // A first answer needs the keys of one view only.
  const views = {};
  for (const [name, view] of Object.entries(parts.views)) {
    let read: Set<string> | undefined;
    Object.defineProperty(views, name, { enumerable: true, get: () => (read ??= keysOf(view)) });
  }
  return {
    ...parts,
    topics,
    keys,
    defaults: Object.assign({}, ...topics.map((topic) => topic.defaults)),
    views,
    exceptIn: Object.fromEntries(Object.entries(parts.views).map(([name, view]) => [name, view.exceptIn])),
  };
}

export const withDefaults = (format: LinkFormat, scenario: Scenario): Scenario => ({ ...format.defaults, ...scenario });

/** What a link needs to hold: the keys that the format knows, in its order, where they differ from the defaults. */
export function essentials(format: LinkFormat, scenario: Scenario): Scenario {
  const differs = (key: string): boolean =>
    scenario[key] !== undefined && (scenario[key] !== format.defaults[key] || format.starters?.[key] !== undefined);
  return Object.fromEntries(
    Object.keys(format.keys)
      .filter(differs)
      .map((key) => [key, scenario[key] as string]),
  );
}

export function keysReadIn(format: LinkFormat, scenario: Scenario): ReadonlySet<string> {
  const { view = format.defaults.view as string } = scenario;
  const [read = new Set<string>(), unread] = [format.views[view], format.exceptIn[view]?.(scenario)];
  return unread ? new Set([...read].filter((key) => !isUnder(key, ...unread))) : read;
}

/** An unset key gets its starter as it comes into sight. One that leaves sight unset keeps the default that was shown. */
export function starting(format: LinkFormat, before: Scenario, after: Scenario): Changes {
  const [was, now] = [keysReadIn(format, before), keysReadIn(format, after)];
  const unset = Object.entries(format.starters ?? {}).filter(([key]) => !after[key] && was.has(key) !== now.has(key));
  return Object.fromEntries(unset.map(([key, starter]) => [key, now.has(key) ? starter : format.defaults[key]]));
}

/** All that the scenario's view may know. Every other key has its default there. */
export function seenByView(format: LinkFormat, scenario: Scenario): Scenario {
  const read = keysReadIn(format, scenario);
  return picked(scenario, (key) => read.has(key));
}

export function firstProblem(format: LinkFormat, scenario: Scenario): InputError | undefined {
  const full = withDefaults(format, scenario);
  try {
    for (const [key, value] of Object.entries(scenario)) {
      const kind = format.keys[key];
      if (kind && isChoices(kind) && !kind.includes(value)) within(key, () => parse(oneOf(kind), value));
    }
    const read = keysReadIn(format, scenario);
    const isInUse = ({ keys }: Topic): boolean => Object.keys(keys).some((key) => key in scenario || read.has(key));
    for (const topic of format.topics) if (isInUse(topic)) topic.check?.(full);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The key that holds a field: `foes` for `foes.0.level`. */
export const keyOfField = (field: string): string => field.replace(/\.\d.*/, "");

/** Where a problem is: its key or table of keys, and within a list, which item and which part of it. */
export function placeOf({ field }: InputError): { key: string; item?: number; part?: string } {
  const [, key = field, item, part] = field.match(/^(.*?)\.(\d+)(?:\.(.*))?$/) ?? [];
  return { key, item: item === undefined ? undefined : Number(item), part };
}
