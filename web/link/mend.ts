import type { InputError } from "../lib/input-error.js";
import { toNumber } from "../lib/number-text.js";
import { essentials, firstProblem, type LinkFormat, placeOf, starting, withDefaults } from "./format.js";
import { choosingSpecies, type Side, sides } from "./monster.js";
import { type Changes, clearing, isUnder, type Scenario, splitList, withChanges } from "./scenario.js";

/** One value that had to change. */
export interface Mend {
  key: string;
  /** For a list, the item that went. */
  was?: string;
  /** Absent if it is gone. */
  now?: string;
  /** Absent for a value that was valid, but no longer true. */
  problem?: InputError;
}

export interface Mended {
  scenario: Scenario;
  mends: Mend[];
}

interface Options {
  /** A number that an edit has put out of range moves to the nearest that fits. One that a link got wrong is dropped. */
  keepsNearest?: boolean;
  /** Each mend checks the whole scenario again. Past this many, it gives the next problem instead. */
  most?: number;
  /** Stops at a problem that is the user's to mend. */
  isOwn?(problem: InputError): boolean;
}

function nearest(scenario: Scenario, key: string, { code, figures }: InputError): [string, string?] | undefined {
  const { least, most, total } = figures as Record<"least" | "most" | "total", number>;
  const valueAt = (each: string): number => Number(toNumber(scenario[each] ?? "?"));
  if (code === "total") {
    const last = Object.keys(scenario).findLast((each) => isUnder(each, key) && valueAt(each) > 0);
    const rest = valueAt(last ?? "") - (total - most);
    return last ? [last, rest > 0 ? String(rest) : undefined] : undefined;
  }
  if (code !== "range" || !(valueAt(key) < least || valueAt(key) > most)) return undefined;
  // Full HP is the default.
  return [key, /^[ab]\.hp$/.test(key) ? undefined : String(valueAt(key) < least ? least : most)];
}

/** The least change that removes a problem. */
function remedy(format: LinkFormat, scenario: Scenario, problem: InputError, options: Options): [Mend, Changes] {
  const { key, item } = placeOf(problem);
  const was = withDefaults(format, scenario)[key];
  if (format.monsterKeys && sides.includes(key as Side)) {
    const now = format.defaults[key] as string;
    return [{ key, was, now, problem }, choosingSpecies(format, scenario, key as Side, now)];
  }
  const items = splitList(was ?? "");
  if (item !== undefined && item < items.length) {
    return [{ key, was: items.splice(item, 1)[0], problem }, { [key]: items.join() || undefined }];
  }
  const [moved, now] = (options.keepsNearest && nearest(scenario, key, problem)) || [];
  if (moved) return [{ key: moved, was: scenario[moved], now, problem }, { [moved]: now }];
  const isWhole = scenario[key] === undefined || key === "move";
  return [{ key, was, now: format.defaults[key], problem }, isWhole ? clearing(scenario, key) : { [key]: undefined }];
}

/** Makes a scenario valid, a value at a time. It gives the problem instead if that is the user's own. */
export function mended(format: LinkFormat, given: Scenario, options: Options = {}): Mended & { refusal?: InputError } {
  let scenario = essentials(format, given);
  const mends: Mend[] = [];
  const tried = new Set<string>();
  for (let problem = firstProblem(format, scenario); problem; problem = firstProblem(format, scenario)) {
    if (options.isOwn?.(problem) || mends.length === options.most) return { scenario, mends, refusal: problem };
    tried.add(JSON.stringify(scenario));
    const [mend, changes] = remedy(format, scenario, problem, options);
    mends.push(mend);
    scenario = essentials(format, withChanges(scenario, changes));
    // A default is at fault, so no value of the user's can be singled out.
    if (tried.has(JSON.stringify(scenario))) return { scenario: {}, mends };
  }
  return { scenario, mends };
}

/** Applies changes to a valid scenario, and mends what they outdate. */
export function edited(
  format: LinkFormat,
  before: Scenario,
  changes: Changes,
  isOwn?: Options["isOwn"],
): ReturnType<typeof mended> {
  const asked = withChanges(before, changes);
  const implied = format.implied?.(withDefaults(format, before), withDefaults(format, asked));
  const result = mended(format, withChanges(asked, { ...implied, ...changes, ...starting(format, before, asked) }), {
    keepsNearest: true,
    isOwn,
  });
  if (result.refusal) return result;
  const after = result.scenario;
  const stale = format.outdated?.(withDefaults(format, before), withDefaults(format, after)) ?? {};
  const isSet = (key: string): boolean => Object.keys(after).some((each) => isUnder(each, key));
  const keys = Object.keys(stale).filter((key) => isSet(key) && !(key in changes));
  if (keys.length === 0) return result;
  const rest = mended(format, withChanges(after, clearing(after, ...keys)), { keepsNearest: true });
  return { ...rest, mends: [...result.mends, ...keys.map((key) => ({ key, was: after[key] })), ...rest.mends] };
}
