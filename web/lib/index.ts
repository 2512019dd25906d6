import type { ExportOptions, ImportedSets, PokemonSet, SetStart } from "./pokemon/sets/types.js";
import type { LightPokemonRules, PokemonMonster } from "./pokemon/types.js";
import {
  checkedName,
  coreOf,
  isLazy,
  type LightRules,
  load as loadAsBuilt,
  type Options,
  type OptionsWith,
  type RuleSetName,
  type Rules,
  ruleSetNames,
} from "./registry.js";
import { isRecord } from "./schema.js";
import type { Dex } from "./tuxemon/dex.js";
import type { LightGameRules } from "./tuxemon/game/types.js";
import type { ImportedMod, ModFile, ModOptions } from "./tuxemon/mod/types.js";
import type { ImportedSave, SaveProgress } from "./tuxemon/save/types.js";
import type { TrainerFight, WorldDex } from "./tuxemon/world/types.js";
import { startFrom, type WasmPlace } from "./wasm-option.js";

export type * from "./battle.js";
export type * from "./duel.js";
export type * from "./dungeon/types.js";
export type * from "./go/breakpoint-types.js";
export type * from "./go/duel-types.js";
export type * from "./go/matchup-types.js";
export type * from "./go/move-types.js";
export type * from "./go/raid-types.js";
export type * from "./go/rules-types.js";
export type * from "./go/standing-types.js";
export type * from "./go/types.js";
export { InputError } from "./input-error.js";
export type * from "./pokemon/building/types.js";
export type * from "./pokemon/records.js";
export type * from "./pokemon/sets/types.js";
export type * from "./pokemon/types.js";
export type { Figure, Figures, Noted, Remark } from "./remarks.js";
export type { Dataset } from "./tuxemon/dataset.js";
export type * from "./tuxemon/design/types.js";
export type * from "./tuxemon/diff/types.js";
export type { Capture, CaptureChance, CaptureFactors, CaptureInput, Daytime } from "./tuxemon/game/capture.js";
export type { FoundIvs, IvMistake, IvQuestion, IvReading } from "./tuxemon/game/iv-finder.js";
export type { Least, LeastInput } from "./tuxemon/game/thresholds.js";
export type * from "./tuxemon/game/training-types.js";
export type * from "./tuxemon/game/types.js";
export type * from "./tuxemon/guide/types.js";
export type * from "./tuxemon/lab/types.js";
export type * from "./tuxemon/mod/types.js";
export type * from "./tuxemon/save/types.js";
export type * from "./tuxemon/types.js";
export type * from "./tuxemon/world/types.js";
export { type LightRules, type Options, type RuleSetName, type Rules, ruleSetNames, type WasmPlace };

/** Loads a rule set without its heavy parts, such as Tuxemon's duels and trainers. A plain `load` adds them later. */
export function load<Name extends RuleSetName>(
  name: Name,
  options: OptionsWith<Name, { wasm?: WasmPlace; lazy: true }>,
): Promise<LightRules<Name>>;
/** Loads one rule set. Its calls are then synchronous, and take and return plain data. */
export function load<Name extends RuleSetName>(
  name: Name,
  options?: Options<Name> | OptionsWith<Name, { wasm?: WasmPlace; lazy?: false }>,
): Promise<Rules<Name>>;
export async function load(name: RuleSetName, options?: unknown): Promise<unknown> {
  if (!isRecord(options)) return loadAsBuilt(name, options as never);
  const { wasm, ...own } = options;
  if (wasm !== undefined) await startFrom(wasm, coreOf(checkedName(name), isLazy(own.lazy), own.generation));
  return loadAsBuilt(name, own as never);
}

/** Reads the monsters, bag and progress of a Tuxemon save, in plain or gzipped JSON. */
export async function importSave(
  file: Uint8Array | ArrayBuffer | string,
  rules: LightGameRules,
): Promise<ImportedSave> {
  return (await import("./tuxemon/save/import.js")).importSave(file, rules);
}

/** The fights that lie ahead of a save's `progress`, in story order. */
export async function nextFights(progress: SaveProgress, rules: LightGameRules): Promise<TrainerFight[]> {
  return (await import("./tuxemon/save/progress-input.js")).nextFightsOf(progress, rules);
}

/** Reads Showdown set or team text. A wrong line is listed in `problems`, and costs only its own set. */
export async function importSets(
  file: Uint8Array | ArrayBuffer | string,
  rules: LightPokemonRules,
): Promise<ImportedSets> {
  return (await import("./pokemon/sets/import.js")).importSets(file, rules);
}

/** Writes sets as Showdown text. */
export async function exportSets(
  sets: readonly PokemonSet[],
  rules: LightPokemonRules,
  options?: ExportOptions,
): Promise<string> {
  return (await import("./pokemon/sets/export.js")).exportSets(sets, rules, options);
}

/** Gives the set that starts on `line` of Showdown text another monster, and leaves all else as it was. */
export async function rewriteSet(
  text: string,
  line: SetStart,
  monster: PokemonMonster,
  rules: LightPokemonRules,
): Promise<string> {
  return (await import("./pokemon/sets/rewrite.js")).rewriteSet(text, line, monster, rules);
}

/** Reads a Tuxemon mod, from a zip or from a folder's files. Its `data` is for the `data` option of `load`. */
export async function importMod(
  source: Uint8Array | ArrayBuffer | Blob | readonly ModFile[],
  options?: ModOptions,
): Promise<ImportedMod> {
  return (await import("./tuxemon/mod/import.js")).importMod(source, options);
}

/** Loads the trainers, places and evolutions that a lazy `load` leaves out, and gives the rules' dex with them. */
export async function loadWorld(rules: { readonly dex: Dex }): Promise<WorldDex> {
  return (await import("./tuxemon/world/dex.js")).worldOfRules(rules);
}

/** Loads the balance lab, whose `study` and `findDivisor` yield ever sharper results for a Tuxemon rule set. */
export function loadLab(): Promise<typeof import("./tuxemon/lab/index.js")> {
  return import("./tuxemon/lab/index.js");
}

/** Loads the comparison of two sets of Tuxemon's figures, such as two releases, or a mod and the base game. */
export function loadDiff(): Promise<typeof import("./tuxemon/diff/index.js")> {
  return import("./tuxemon/diff/index.js");
}

/** Loads the workshop: files of the user's own Pokémon moves and species, and the coverage report. */
export function loadWorkshop(): Promise<typeof import("./pokemon/workshop/index.js")> {
  return import("./pokemon/workshop/index.js");
}
