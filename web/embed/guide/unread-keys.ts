import { problemSentence } from "../../app/session/words.js";
import { ruleSets } from "../../app/shell/rule-sets.js";
import type { RuleSetName } from "../../lib/registry.js";
import { admit } from "../../link/admit.js";
import { picked, type Scenario } from "../../link/scenario.js";

/** A link from the site holds other views' keys, which are no mistake. Only the whole format can tell a misspelt one. */
export async function strangeKeysIn(unread: Scenario, rules: RuleSetName): Promise<string[]> {
  const { link: format } = await ruleSets[rules].open(unread, rules);
  // Without their values, so that nothing is worked out.
  const blank = Object.fromEntries(Object.keys(picked(unread, (key) => !(key in format.keys))).map((key) => [key, ""]));
  return admit(format, blank).rejected.map((problem) => `${problemSentence(format, problem)}.`);
}
