/**
 * Each rule set is a lazy module that exports `open(options)`; the first is the default. The build reads the rest from
 * the manifest of the same name, in web/manifests.
 */
export const ruleSets = {
  tuxemon: () => import("./tuxemon/game/rules.js"),
  "tuxemon-design": () => import("./tuxemon/design/rules.js"),
  pokemon: async () => ({ open: (await import("./pokemon/rules.js")).openPokemon }),
  openmon: async () => ({ open: (await import("./pokemon/rules.js")).openOpenmon }),
  go: () => import("./go/rules.js"),
  dungeon: () => import("./dungeon/rules.js"),
};

export type RuleSets = typeof ruleSets;
export type RuleSetName = keyof RuleSets;

export const ruleSetNames = Object.keys(ruleSets) as RuleSetName[];
