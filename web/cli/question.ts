import type { BattleRules } from "../lib/battle.js";
import type { RuleSetName } from "../lib/index.js";
import { InputError, within } from "../lib/input-error.js";
import { sides } from "../lib/link/battle.js";
import { admit, essentials, withDefaults } from "../lib/link/format.js";
import { formatLink, parseLink, type Scenario } from "../lib/link/scenario.js";
import { listOf, nameKey } from "../lib/names.js";
import { oneOf, parse, quoted } from "../lib/schema.js";
import { modAt } from "./mod-files.js";
import { defaultRuleSet, type OpenRuleSet, ruleSets } from "./rule-sets.js";
import { warn } from "./terminal.js";

/** Reads a command line as a link: its bare words and flags are short for keys. */

export interface QuestionForm {
  /** The bare words that it takes, in order. A word that is not optional may also come from its key or the link. */
  words: readonly { key: string; name: string; isOptional?: boolean }[];
  /** The keys that bear on the answer, beside the rule set's options. */
  reads?: RegExp;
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

export interface Question extends OpenRuleSet {
  name: RuleSetName;
  rules: BattleRules;
  /** Valid, and with its defaults. */
  scenario: Scenario;
  /** `#rules=…`, for the page. */
  fragment: string;
}

/** A key's value, and what the user called it. */
interface Setting {
  key: string;
  value: string;
  label: string;
  isFromLink?: boolean;
}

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
function settingsOf(form: QuestionForm, words: readonly string[], flags: QuestionFlags): Map<string, Setting> {
  const { level } = flags;
  const levels = level === undefined ? [] : (form.levels ?? []).map((key) => ({ key, value: level, label: "--level" }));
  const typed = [...levels, ...typedSettings(form, words, flags)];
  const empty = typed.find(({ value }) => value === "");
  if (empty) throw new InputError(empty.label, "needs a value");

  const settings = new Map([...linkSettings(flags.link), ...typed].map((each) => [nameKey(each.key), each]));
  // A link leaves out the species that the page opens on.
  const missing = form.words.find(({ key, isOptional }) => !isOptional && !settings.has(key));
  if (missing && flags.link === undefined) throw new InputError(`<${missing.name}>`, "is missing; see --help");
  return settings;
}

const scenarioOf = (settings: Map<string, Setting>): Scenario =>
  Object.fromEntries([...settings.values()].map(({ key, value }) => [key, value]));

async function openRuleSet(settings: Map<string, Setting>, mod?: string): Promise<OpenRuleSet & { name: RuleSetName }> {
  const asked = settings.get("rules");
  const names = Object.keys(ruleSets) as RuleSetName[];
  const name = asked ? within(asked.label, () => parse(oneOf(names), asked.value)) : defaultRuleSet;
  const { takesMods, open } = ruleSets[name] as NonNullable<(typeof ruleSets)[RuleSetName]>;
  if (mod !== undefined && !takesMods) throw new InputError("--mod", `does not apply to ${name}`);
  const ruleSet = await open(mod === undefined ? undefined : (await modAt(mod)).data, scenarioOf(settings));
  const generation = settings.get("generation");
  if (generation && !("generation" in ruleSet.link.optionKeys)) {
    throw new InputError(generation.label, `does not apply to ${name}; it needs --rules pokemon`);
  }
  return { name, ...ruleSet };
}

/** Turns a typed `@FILE` into its monster's keys, which override the link's but not typed ones. A link reads no file. */
async function readSetFiles(settings: Map<string, Setting>, { link, monsterInFile }: OpenRuleSet): Promise<void> {
  for (const side of sides) {
    const word = settings.get(side);
    if (!word?.value.startsWith("@") || word.isFromLink) continue;
    if (!monsterInFile) throw new InputError(word.label, "is a set file, which needs --rules pokemon or openmon");
    settings.delete(side);
    for (const [key, value] of Object.entries(link.setting(side, await monsterInFile(word.value.slice(1))))) {
      const earlier = settings.get(nameKey(key));
      if (earlier && !earlier.isFromLink) continue;
      if (value === undefined) settings.delete(nameKey(key));
      else settings.set(nameKey(key), { key, value, label: `${key} in ${word.value}` });
    }
  }
}

export async function readQuestion(form: QuestionForm, words: string[], flags: QuestionFlags): Promise<Question> {
  const settings = settingsOf(form, words, flags);
  const ruleSet = await openRuleSet(settings, flags.mod);
  const { link, name } = ruleSet;
  settings.delete("rules");
  await readSetFiles(settings, ruleSet);

  const given = admit(link, scenarioOf(settings));
  const labelOf = (key: string): string => settings.get(nameKey(key))?.label ?? key;
  const problems = new Set(given.rejected.map((sentence) => sentence.replace(/^[\w.]+/, labelOf)));
  if (problems.size > 0) throw new AggregateError([...problems].map((problem) => new Error(problem)));

  const unread = Object.keys(given.scenario).filter((key) => !(key in link.optionKeys || form.reads?.test(key)));
  const stray = unread.find((key) => !settings.get(nameKey(key))?.isFromLink);
  if (stray) throw new InputError(labelOf(stray), "has no bearing on this command");
  const unused = unread.filter((key) => key !== "view");
  if (unused.length > 0) warn([`this command does not use ${listOf(unused, "or")} of --link`]);

  const used = Object.fromEntries(Object.entries(given.scenario).filter(([key]) => !unread.includes(key)));
  const scenario = withDefaults(link, used);
  const fragment = formatLink({ rules: name, ...essentials(link, form.view ? { ...used, view: form.view } : used) });
  return { ...ruleSet, rules: link.rules(scenario), scenario, fragment };
}
