import { oneOf, parse, record } from "./schema.js";
import type { CoreEntry } from "./wasm-option.js";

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

export type Options<Name extends RuleSetName> = Parameters<Awaited<ReturnType<RuleSets[Name]>>["open"]>[0];
export type Rules<Name extends RuleSetName> = Awaited<ReturnType<Awaited<ReturnType<RuleSets[Name]>>["open"]>>;

export const checkedName = (rules: unknown): RuleSetName =>
  parse(record({ rules: oneOf(ruleSetNames) }), { rules }).rules;

/** The API's `load` without its `wasm` option, which the page has no use for. */
export async function load<Name extends RuleSetName>(name: Name, options?: Options<Name>): Promise<Rules<Name>> {
  const { open } = await ruleSets[checkedName(name)]();
  return (await open(options as never)) as Rules<Name>;
}

const pokemonCore = { file: "pokemon.wasm", loader: async () => (await import("./pokemon/core.js")).loadCore };

/** Each rule set's wasm module, for a caller who says where its file is. */
export const cores: Record<RuleSetName, CoreEntry> = {
  tuxemon: { file: "tuxemon.wasm", loader: async () => (await import("./tuxemon/game/core.js")).loadGameCore },
  "tuxemon-design": {
    file: "tuxemon-design.wasm",
    loader: async () => (await import("./tuxemon/design/core.js")).loadDesignCore,
  },
  pokemon: pokemonCore,
  openmon: pokemonCore,
  go: { file: "go.wasm", loader: async () => (await import("./go/core.js")).loadCore },
  dungeon: { file: "dungeon.wasm", loader: async () => (await import("./dungeon/core.js")).loadDungeonCore },
};
