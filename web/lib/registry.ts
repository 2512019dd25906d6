import { flag, isRecord, oneOf, optional, parse, record } from "./schema.js";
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

/** The rule sets that have heavy parts, without them: what the `lazy` option loads. */
export const lightRuleSets = {
  tuxemon: () => import("./tuxemon/game/light-rules.js"),
  "tuxemon-design": () => import("./tuxemon/design/light-rules.js"),
  pokemon: async () => ({ open: (await import("./pokemon/light-rules.js")).openPokemon }),
  openmon: async () => ({ open: (await import("./pokemon/light-rules.js")).openOpenmon }),
  go: () => import("./go/light-rules.js"),
};

export type RuleSets = typeof ruleSets;
export type RuleSetName = keyof RuleSets;

export const ruleSetNames = Object.keys(ruleSets) as RuleSetName[];

export type Options<Name extends RuleSetName> = Parameters<Awaited<ReturnType<RuleSets[Name]>>["open"]>[0];
export type Rules<Name extends RuleSetName> = Awaited<ReturnType<Awaited<ReturnType<RuleSets[Name]>>["open"]>>;
export type LightRules<Name extends RuleSetName> = Name extends keyof typeof lightRuleSets
  ? Awaited<ReturnType<Awaited<ReturnType<(typeof lightRuleSets)[Name]>>["open"]>>
  : Rules<Name>;

/** A rule set's own options, and `More`. */
export type OptionsWith<Name extends RuleSetName, More> = More &
  (NonNullable<Options<Name>> extends Record<string, never> ? unknown : NonNullable<Options<Name>>);

export const checkedName = (rules: unknown): RuleSetName =>
  parse(record({ rules: oneOf(ruleSetNames) }), { rules }).rules;

export const isLazy = (lazy: unknown): boolean => parse(record({ lazy: optional(flag) }), { lazy }).lazy === true;

/** The API's `load` without its `wasm` option, which the page has no use for. */
export function load<Name extends RuleSetName>(name: Name, options?: Options<Name>): Promise<Rules<Name>>;
export function load<Name extends RuleSetName>(
  name: Name,
  options: OptionsWith<Name, { lazy: boolean }>,
): Promise<LightRules<Name>>;
export async function load(name: RuleSetName, options?: unknown): Promise<unknown> {
  const { lazy, ...own } = isRecord(options) ? options : { lazy: false };
  const { open } = await (isLazy(lazy) ? { ...ruleSets, ...lightRuleSets } : ruleSets)[checkedName(name)]();
  return open((isRecord(options) ? own : options) as never);
}

const pokemonCore = { file: "pokemon.wasm", loader: async () => (await import("./pokemon/core.js")).loadCore };
const lightPokemonCore = {
  file: "pokemon-light.wasm",
  loader: async () => (await import("./pokemon/core.js")).loadLightCore,
};

const earlyPokemonCore = {
  file: "pokemon-early.wasm",
  loader: async () => (await import("./pokemon/early/core.js")).loadEarlyCore,
};
const lightEarlyPokemonCore = {
  file: "pokemon-early-light.wasm",
  loader: async () => (await import("./pokemon/early/core.js")).loadLightEarlyCore,
};

/** Each rule set's wasm module, for a caller who says where its file is. */
const cores: Record<RuleSetName, CoreEntry> = {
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

/** The same, for a lazy `load`. */
const lightCores: Record<RuleSetName, CoreEntry> = {
  ...cores,
  tuxemon: {
    file: "tuxemon-light.wasm",
    loader: async () => (await import("./tuxemon/game/core.js")).loadLightGameCore,
  },
  "tuxemon-design": {
    file: "tuxemon-design-light.wasm",
    loader: async () => (await import("./tuxemon/design/core.js")).loadLightDesignCore,
  },
  pokemon: lightPokemonCore,
  openmon: lightPokemonCore,
  go: { file: "go-light.wasm", loader: async () => (await import("./go/core.js")).loadLightCore },
};

/** Pokémon's generations 1 to 4 have modules of their own. */
export function coreOf(name: RuleSetName, isLight: boolean, generation?: unknown): CoreEntry {
  if (name === "pokemon" && Number(generation || 9) < 5) return isLight ? lightEarlyPokemonCore : earlyPokemonCore;
  return (isLight ? lightCores : cores)[name];
}
