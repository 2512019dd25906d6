import type { Core } from "./core.js";
import { type DexData, type PackedDex, type PackedLearnsets, unpackDex } from "./packed-dex.js";
import type { Generation } from "./vocabulary.js";

/** Each generation's figures are a download of their own, and so are its full learnsets. */

type Download = () => Promise<{ default: unknown }>;

export type Downloads = Partial<Record<Generation, { dex: Download; learnsets: Download }>>;

const later: Downloads = {
  5: { dex: () => import("virtual:pokemon-dex-5"), learnsets: () => import("virtual:pokemon-learnsets-5") },
  6: { dex: () => import("virtual:pokemon-dex-6"), learnsets: () => import("virtual:pokemon-learnsets-6") },
  7: { dex: () => import("virtual:pokemon-dex-7"), learnsets: () => import("virtual:pokemon-learnsets-7") },
  8: { dex: () => import("virtual:pokemon-dex-8"), learnsets: () => import("virtual:pokemon-learnsets-8") },
  9: { dex: () => import("virtual:pokemon-dex-9"), learnsets: () => import("virtual:pokemon-learnsets-9") },
  champions: {
    dex: () => import("virtual:pokemon-dex-champions"),
    learnsets: () => import("virtual:pokemon-learnsets-champions"),
  },
};

const unpacked = new Map<Generation, DexData>();

export async function loadDexData(
  generation: Generation,
  starting: Promise<Core>,
  downloads = later,
): Promise<DexData> {
  const [core, download] = await Promise.all([starting, downloads[generation]?.dex()]);
  const maxPp = generation === "champions" ? core.maxChampionsPp : core.maxPp;
  if (!unpacked.has(generation)) unpacked.set(generation, unpackDex(download?.default as PackedDex, maxPp));
  return unpacked.get(generation) as DexData;
}

export const loadPackedLearnsets = async (generation: Generation, downloads = later): Promise<PackedLearnsets> =>
  (await downloads[generation]?.learnsets())?.default as PackedLearnsets;
