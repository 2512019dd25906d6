import type { RuleSetName } from "../lib/index.js";
import { InputError } from "../lib/input-error.js";
import { listOf, nameKey } from "../lib/names.js";
import { quoted } from "../lib/schema.js";
import { admit } from "../link/admit.js";
import { essentials, type LinkFormat, placeOf, withDefaults } from "../link/format.js";
import { formatLink, parseLink, type Scenario } from "../link/scenario.js";
import { warn } from "./terminal.js";

/** Reads a command line as a link: its bare words and flags are short for keys. */

export interface QuestionForm {
  /** The bare words that it takes, in order. A word that is not optional may also come from its key or the link. */
  words: readonly { key: string; name: string; isOptional?: boolean }[];
  /** The keys that bear on the answer, beside the rule set's options. */
  reads?: { test(key: string): boolean };
  /** The keys that `--level` sets. */
  levels?: readonly string[];
  /** The view of the page that answers the same question. */
  view?: string;
}

export interface QuestionFlags {
  rules?: string;
  generation?: string;
  level?: string;
  link?: string;
  mod?: string;
}

/** A key's value, and what the user called it. */
interface Setting {
  key: string;
  value: string;
  label: string;
  isFromLink?: boolean;
}

export type Settings = Map<string, Setting>;

function linkSettings(link: string | undefined): Setting[] {
  if (link === undefined) return [];
  const fragment = link.slice(link.indexOf("#") + 1);
  if (!/^[^/]*=/.test(fragment)) throw new InputError("--link", "must hold a scenario, such as '#a=memnomnom'");
  const pairs = Object.entries(parseLink(fragment));
  return pairs.map(([key, value]) => ({ key, value, label: `${key} in --link`, isFromLink: true }));
}

function typedSettings(form: QuestionForm, words: readonly string[], { rules, generation }: QuestionFlags): Setting[] {
  const settings = Object.entries({ rules, generation }).flatMap(([key, value]): Setting[] =>
    value === undefined ? [] : [{ key, value, label: `--${key}` }],
  );
  const places = [...form.words];
  for (const word of words) {
    const [, key, value = word] = word.match(/^([^=]+)=(.*)$/s) ?? [];
    const place = key === undefined ? places.shift() : { key, name: undefined };
    if (!place) throw new InputError(quoted(word), "is one word too many; quote a name with spaces, or use key=value");
    const label = place.name ? `<${place.name}>` : place.key;
    const earlier = settings.find((setting) => nameKey(setting.key) === nameKey(place.key));
    if (earlier)
      throw new InputError(label, `is given twice${earlier.label === label ? "" : `, as ${earlier.label} too`}`);
    settings.push({ key: place.key, value: value.trim(), label });
  }
  return settings;
}

/** By `nameKey`. What is typed overrides `--level`, which overrides the link. */
export function settingsOf(form: QuestionForm, words: readonly string[], flags: QuestionFlags): Settings {
  const { level } = flags;
  const levels = level === undefined ? [] : (form.levels ?? []).map((key) => ({ key, value: level, label: "--level" }));
  const typed = [...levels, ...typedSettings(form, words, flags)];
  const empty = typed.find(({ value }) => value === "");
  if (empty) throw new InputError(empty.label, "needs a value");

  const settings = new Map([...linkSettings(flags.link), ...typed].map((each) => [nameKey(each.key), each]));
  // A link leaves out the species that the page opens on.
  const missing = form.words.find(({ key, isOptional }) => !isOptional && !settings.has(nameKey(key)));
  if (missing && flags.link === undefined) throw new InputError(`<${missing.name}>`, "is missing; see --help");
  return settings;
}

export const scenarioOf = (settings: Settings): Scenario =>
  Object.fromEntries([...settings.values()].map(({ key, value }) => [key, value]));

export interface Asked {
  /** The keys that were set and bear on the answer. */
  given: Scenario;
  /** Valid, and with its defaults. */
  scenario: Scenario;
  /** `#rules=…`, for the page. */
  fragment: string;
}

/** "actions (leg 2) count must be…" */
function sentenceOf(error: InputError, labelOf: (key: string) => string): string {
  const { key, item, part } = placeOf(error);
  const place = item !== undefined && `(${/^(actions|route)$/.test(key) ? "leg" : "item"} ${item + 1})`;
  return [key && labelOf(key), place, part, error.problem].filter(Boolean).join(" ");
}

/** Checks the settings as a link of rule set `name`, whose `options` bear on every answer. */
export function admitted(
  name: RuleSetName,
  link: LinkFormat,
  form: QuestionForm,
  settings: Settings,
  options: readonly string[] = [],
): Asked {
  const rules = settings.get("rules");
  if (rules && nameKey(rules.value) !== nameKey(name))
    throw new InputError(rules.label, `must be ${name} for this command`);
  // A link without `rules` is Tuxemon's.
  if (!rules && name !== "tuxemon" && [...settings.values()].some(({ isFromLink }) => isFromLink)) {
    throw new InputError("--link", `must hold rules=${name}`);
  }
  settings.delete("rules");
  const { scenario: valid, rejected } = admit(link, scenarioOf(settings));
  const labelOf = (key: string): string => settings.get(nameKey(key))?.label ?? key;
  const problems = new Set(rejected.map((problem) => sentenceOf(problem, labelOf)));
  if (problems.size > 0) throw new AggregateError([...problems].map((problem) => new Error(problem)));

  const unread = Object.keys(valid).filter((key) => !(options.includes(key) || form.reads?.test(key)));
  const stray = unread.find((key) => !settings.get(nameKey(key))?.isFromLink);
  if (stray) throw new InputError(labelOf(stray), "has no bearing on this command");
  const unused = unread.filter((key) => key !== "view");
  if (unused.length > 0) warn([`this command does not use ${listOf(unused, "or")} of --link`]);

  const given = Object.fromEntries(Object.entries(valid).filter(([key]) => !unread.includes(key)));
  const fragment = formatLink({ rules: name, ...essentials(link, form.view ? { ...given, view: form.view } : given) });
  return { given, scenario: withDefaults(link, given), fragment };
}
