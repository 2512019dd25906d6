import * as is from "../../../schema.js";
import * as read from "../fields.js";

/** An action, or a condition without its `is` or `not`. */
export interface Command {
  verb: string;
  /** In lower case. An empty one takes its default. */
  values: string[];
}

/** A variable of the game, and a value of it. */
export type Setting = readonly [key: string, value: string];

export interface MapEvent {
  name: string;
  actions: Command[];
  /** The conditions that must hold; those with `not` tell no party from another. */
  needs: Command[];
  /** The player starts it by talking to someone. */
  hasBehaviour: boolean;
}

export interface MapFile {
  properties: ReadonlyMap<string, string>;
  events: MapEvent[];
}

function commandOf(text: string): Command {
  const [verb = "", ...rest] = text.normalize("NFKC").trim().toLowerCase().split(/\s+/);
  const values = rest.join(" ").split(/(?<!\\),/);
  return { verb, values: values.map((value) => value.replaceAll("\\,", ",").trim()) };
}

export function eventOf(name: string, actions: string[], conditions: string[], behaviours: string[]): MapEvent {
  const needs = conditions.flatMap((line) => (/^\s*is\s/i.test(line) ? commandOf(line.trim().slice(2)) : []));
  return { name, actions: actions.map(commandOf), needs, hasBehaviour: behaviours.length > 0 };
}

export const withVerb = (commands: Command[], wanted: string): string[][] =>
  commands.filter(({ verb }) => verb === wanted).map(({ values }) => values);

export const isBattle = ({ verb }: Command): boolean => verb === "start_battle" || verb === "start_double_battle";

export function settingOf(text: string): Setting {
  const [key = "", value = ""] = text.split(":");
  return [key.trim(), value.trim()];
}

export const settingsNeeded = ({ needs }: MapEvent): Setting[] => withVerb(needs, "variable_set").flat().map(settingOf);
export const settingsMade = ({ actions }: MapEvent): Setting[] =>
  withVerb(actions, "set_variable").flat().map(settingOf);

export const includesSetting = (settings: readonly Setting[], [key, value]: Setting): boolean =>
  settings.some((each) => each[0] === key && each[1] === value);

/** A list of `{ key, value }`, or of 2025's `{ name: value }`. */
export const settings: read.Read<Setting[]> = (list) =>
  read
    .list(
      read.mapping((fields): Setting[] =>
        fields.has("key")
          ? [[fields.need("key", read.slug), fields.need("value", read.lowerWord)]]
          : fields.keys.map((key) => [key, fields.need(key, read.lowerWord)]),
      ),
      16,
    )(list)
    .flat();

const lineSchema = is.text(10_000);
const lines = read.list((value) => is.parse(lineSchema, value), 1000);
const scriptType = read.oneOf(["event", "init", "interact"]);

const yamlEvent = (name: string): read.Read<MapEvent[]> =>
  read.mapping((fields) => {
    if (!fields.has("actions")) return [];
    fields.get("type", scriptType);
    const [actions, conditions, behav] = ["actions", "conditions", "behav"].map((key) => fields.get(key, lines));
    return [eventOf(name, actions ?? [], conditions ?? [], behav ?? [])];
  });

/** The events of a map's or a campaign's YAML. */
export function eventsIn(document: unknown): MapEvent[] {
  const fields = new read.Fields(document);
  return fields.has("collisions") && !fields.has("events") ? [] : fields.need("events", read.entries(yamlEvent)).flat();
}
