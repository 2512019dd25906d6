import type { Page, RuleSet } from "../app/session/page.js";
import { ruleSets } from "../app/shell/rule-sets.js";
import { nextTurn } from "../app/work/turns.js";
import { nameKey } from "../lib/names.js";
import type { RuleSetName } from "../lib/registry.js";
import { divertCostlyCalls, prepareWorker } from "./costly-calls.js";

/** Enough for every generation. */
const mostKept = 16;

/** A page holds a dex and no scenario, so one serves every embed that needs the same data. */
function sharing(ruleSet: RuleSet): RuleSet {
  let pages: Page[] = [];
  let opening: Promise<Page> | undefined;
  const open: RuleSet["open"] = async (link, rules) => {
    while (opening) await opening;
    let page = pages.find(({ isFor }) => isFor?.(link) !== false);
    if (!page) {
      prepareWorker(rules);
      opening = ruleSet
        .open(link, rules)
        .then(async (opened) => {
          const generation = Object.entries(link).find(([key]) => nameKey(key) === "generation")?.[1];
          await divertCostlyCalls(rules, generation);
          pages = [opened, ...pages].slice(0, mostKept);
          return opened;
        })
        .finally(() => {
          opening = undefined;
        });
      page = await opening;
    }
    await nextTurn();
    return page;
  };
  return { ...ruleSet, open };
}

export const sharedRuleSets = Object.fromEntries(
  Object.entries(ruleSets).map(([name, ruleSet]) => [name, sharing(ruleSet)]),
) as Record<RuleSetName, RuleSet>;
