import { nameKey } from "../lib/names.js";
import { toNumber } from "../lib/number-text.js";
import { type Changes, type Scenario, splitList } from "./scenario.js";

/** How a key's text becomes a value. A list of words is the set of choices; `columns` reads `ram:1,slice:2`. */
export type Kind =
  "text" | "number" | "percent" | "flag" | "list" | "numbers" | readonly string[] | { columns: readonly string[] };
export const isChoices = (kind: Kind): kind is readonly string[] => Array.isArray(kind);
export type Keys = Readonly<Record<string, Kind>>;

export const under = <Value>(group: string, keys: Readonly<Record<string, Value>>): Record<string, Value> =>
  Object.fromEntries(Object.entries(keys).map(([key, value]) => [`${group}.${key}`, value]));

/** `each("stages", ["melee", "speed"], "number")` gives the keys `stages.melee` and `stages.speed`. */
export const each = <const Value>(group: string, names: readonly string[], value: Value): Record<string, Value> =>
  Object.fromEntries(names.map((name) => [`${group}.${name}`, value]));

const flags: Record<string, boolean> = { true: true, yes: true, "1": true, false: false, no: false, "0": false };

function toRow(text: string, columns: readonly string[]): object {
  const cells = text.split(":").map((cell, index) => [columns[index] ?? `column ${index + 1}`, toNumber(cell)]);
  return Object.fromEntries(cells.filter(([, value]) => value !== ""));
}

function toValue(text: string, kind: Kind): unknown {
  if (typeof kind === "object" && "columns" in kind) return splitList(text).map((row) => toRow(row, kind.columns));
  switch (kind) {
    case "number":
      return toNumber(text);
    case "percent":
      return toNumber(text.replace(/\s*%$/, ""), -2);
    case "flag":
      return Object.hasOwn(flags, nameKey(text)) ? flags[nameKey(text)] : text;
    case "list":
      return splitList(text);
    case "numbers":
      return splitList(text).map((item) => toNumber(item));
    default:
      return text;
  }
}

/** Gathers those of `keys` that the scenario sets under `group` into the nested object that the API takes. */
export function readGroup(scenario: Scenario, group: string, keys: Keys): Record<string, unknown> {
  const tree: Record<string, unknown> = {};
  for (const [key, kind] of Object.entries(keys)) {
    const text = scenario[group ? `${group}.${key}` : key];
    if (text === undefined) continue;
    const path = key.split(".");
    const leaf = path.pop() as string;
    let branch = tree;
    for (const name of path) {
      branch[name] ??= {};
      branch = branch[name] as Record<string, unknown>;
    }
    branch[leaf] = toValue(text, kind);
  }
  return tree;
}

function toText(value: unknown, kind: Kind): string {
  if (typeof kind === "object" && "columns" in kind) {
    const cells = (row: Record<string, unknown>): string => kind.columns.map((column) => row[column] ?? "").join(":");
    return (value as Record<string, unknown>[]).map((row) => cells(row).replace(/:+$/, "")).join();
  }
  return kind === "percent" ? String(Number(((value as number) * 100).toPrecision(12))) : String(value);
}

/** The reverse of `readGroup`: sets every one of `keys`, clearing those that `tree` lacks. */
export function writeGroup(tree: object, keys: Keys): Changes {
  const changes = Object.entries(keys).map(([key, kind]) => {
    const value = key.split(".").reduce<unknown>((branch, name) => (branch as Record<string, unknown>)?.[name], tree);
    return [key, value === undefined ? undefined : toText(value, kind) || undefined];
  });
  return Object.fromEntries(changes);
}

export const isOn = (scenario: Scenario, key: string): boolean => toValue(scenario[key] ?? "false", "flag") === true;
