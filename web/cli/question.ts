import type { BattleRules } from "../lib/battle.js";
import type { RuleSetName } from "../lib/index.js";
import { InputError, within } from "../lib/input-error.js";
import { nameKey } from "../lib/names.js";
import { oneOf, parse } from "../lib/schema.js";
import { placing, sides } from "../link/monster.js";
import type { Scenario } from "../link/scenario.js";
import type { OpenRuleSet } from "./battles.js";
import { modAt } from "./mod-files.js";
import { defaultRuleSet, ruleSets } from "./rule-sets.js";
import { admitted, type QuestionFlags, type QuestionForm, type Settings, scenarioOf, settingsOf } from "./settings.js";

/** A question about monsters in battle, with its rule set loaded. */
export interface Question extends OpenRuleSet {
  name: RuleSetName;
  rules: BattleRules;
  /** Valid, and with its defaults. */
  scenario: Scenario;
  /** `#rules=…`, for the page. */
  fragment: string;
}

async function openRuleSet(settings: Settings, mod?: string): Promise<OpenRuleSet & { name: RuleSetName }> {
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
async function readSetFiles(settings: Settings, { link, monsterInFile }: OpenRuleSet): Promise<void> {
  for (const side of sides) {
    const word = settings.get(side);
    if (!word?.value.startsWith("@") || word.isFromLink) continue;
    if (!monsterInFile) throw new InputError(word.label, "is a set file, which needs --rules pokemon or openmon");
    settings.delete(side);
    for (const [key, value] of Object.entries(
      placing(link, {}, side, link.fromApi(await monsterInFile(word.value.slice(1)))),
    )) {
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
  await readSetFiles(settings, ruleSet);

  const { scenario, fragment } = admitted(name, link, form, settings, Object.keys(link.optionKeys));
  return { ...ruleSet, rules: link.rules(scenario), scenario, fragment };
}
