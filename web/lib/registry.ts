/** Each rule set is a lazy module that exports `open(options)`. */
export const ruleSets = {
  tuxemon: () => import("./tuxemon/game/rules.js"),
  "tuxemon-design": () => import("./tuxemon/design/rules.js"),
};

export type RuleSets = typeof ruleSets;
export type RuleSetName = keyof RuleSets;

export const ruleSetNames = Object.keys(ruleSets) as RuleSetName[];
