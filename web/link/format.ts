import { InputError, within } from "../lib/input-error.js";
import { nameKey, suggestion } from "../lib/names.js";
import { oneOf, parse, quoted } from "../lib/schema.js";
import { isChoices, type Keys } from "./keys.js";
import { type Changes, clearing, longestLink, type Scenario, withChanges } from "./scenario.js";

/** The keys of one rule set's links. */
export interface LinkFormat {
  readonly keys: Keys;
  readonly defaults: Scenario;
  /** Each check throws an `InputError` whose field is a link key. They are given the scenario with its defaults. */
  readonly checks: readonly ((scenario: Scenario) => unknown)[];
}

/** What is wrong, by link key, as the rest of a sentence. */
export type Problems = ReadonlyMap<string, string>;

export const withDefaults = (format: LinkFormat, scenario: Scenario): Scenario => ({ ...format.defaults, ...scenario });

/** What a link needs to hold: the keys that the format knows, in its order, where they differ from the defaults. */
export function essentials(format: LinkFormat, scenario: Scenario): Scenario {
  const differs = (key: string): boolean => scenario[key] !== undefined && scenario[key] !== format.defaults[key];
  return Object.fromEntries(
    Object.keys(format.keys)
      .filter(differs)
      .map((key) => [key, scenario[key] as string]),
  );
}

export function problemsIn(format: LinkFormat, scenario: Scenario): Problems {
  const full = withDefaults(format, scenario);
  const choiceChecks = Object.entries(format.keys).flatMap(([key, kind]) =>
    !isChoices(kind) || scenario[key] === undefined ? [] : () => within(key, () => parse(oneOf(kind), full[key])),
  );
  const problems = new Map<string, string>();
  for (const check of [...choiceChecks, ...format.checks]) {
    try {
      check(full);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // An item of a list has no key of its own.
      const key = error.field.replace(/\.\d+(\..*)?$/, "");
      if (!problems.has(key)) problems.set(key, error.problem);
    }
  }
  return problems;
}

/** The least change that removes a problem: its own key if that is set, else the keys under it. */
export function remedy(scenario: Scenario, key: string): Changes {
  return scenario[key] === undefined ? clearing(scenario, key) : { [key]: undefined };
}

export interface Admitted {
  scenario: Scenario;
  /** A sentence for each part that was left out. */
  rejected: string[];
}

/** Gives keys, and values from a set of choices, the format's own spelling. */
function respelled(format: LinkFormat, given: Scenario): Admitted {
  const known = new Map(Object.keys(format.keys).map((key) => [nameKey(key), key]));
  const scenario: Record<string, string> = {};
  const rejected: string[] = [];
  for (const [written, value] of Object.entries(given)) {
    const key = known.get(nameKey(written));
    const kind = key && format.keys[key];
    if (!kind) {
      const hint = rejected.length < 10 ? `; ${suggestion(written, Object.keys(format.keys))}` : "";
      rejected.push(`${quoted(written)} is not a known key${hint}`);
    } else if (value !== "") {
      scenario[key] = (isChoices(kind) && kind.find((choice) => nameKey(choice) === nameKey(value))) || value;
    }
  }
  return { scenario, rejected };
}

/** Keeps what is valid of a link, and says what is not. */
export function admit(format: LinkFormat, given: Scenario): Admitted {
  if (Object.entries(given).flat().join("=").length > longestLink) {
    return { scenario: {}, rejected: [`The link is longer than ${longestLink} characters`] };
  }
  let { scenario, rejected } = respelled(format, given);
  for (let [first] = problemsIn(format, scenario); first; [first] = problemsIn(format, scenario)) {
    const [key, problem] = first;
    rejected.push(`${key} ${problem}`);
    const changes = remedy(scenario, key);
    if (Object.keys(changes).length === 0) return { scenario: {}, rejected };
    scenario = withChanges(scenario, changes);
  }
  return { scenario, rejected };
}
