import type { Columns } from "../columns.js";
import type { GoLeagueRecord } from "./move-types.js";
import type { moveMarks } from "./vocabulary.js";

/** Places in a list, each as the step from the one before. */
export type Steps = number[];

export function fromSteps(steps: Steps = []): number[] {
  let place = 0;
  return steps.map((step) => (place += step));
}

/** Made by scripts/lib/go/dex.mjs. */
export interface PackedDex {
  date: string;
  species: Columns;
  aliases: [alias: string, name: string][];
  moves: Columns;
  /** By the species' place. */
  learnsets: { usual: Steps[]; marked: Record<(typeof moveMarks)[number], Record<number, Steps>> };
  leagues: (Omit<GoLeagueRecord, "only" | "banned"> & { only?: Steps; banned: Steps })[];
}

export const slugOf = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("+", " plus")
    .replace(/[^a-z0-9 -]/g, "")
    .replaceAll(" ", "-");
