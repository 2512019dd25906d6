import type { Era } from "../context.js";
import { loadEarlyCore, loadLightEarlyCore } from "./core.js";
import { duelNotes } from "./duel-notes.js";
import { attackNotes, monsterNotes } from "./notes.js";
import { workingText } from "./working.js";

/** All that only generations 1 to 4 need, fetched when one of them is loaded. */
export const era: Era = {
  start: loadEarlyCore,
  startLight: loadLightEarlyCore,
  downloads: {
    1: { dex: () => import("virtual:pokemon-dex-1"), learnsets: () => import("virtual:pokemon-learnsets-1") },
    2: { dex: () => import("virtual:pokemon-dex-2"), learnsets: () => import("virtual:pokemon-learnsets-2") },
    3: { dex: () => import("virtual:pokemon-dex-3"), learnsets: () => import("virtual:pokemon-learnsets-3") },
    4: { dex: () => import("virtual:pokemon-dex-4"), learnsets: () => import("virtual:pokemon-learnsets-4") },
  },
  workingText,
  monsterNotes,
  attackNotes,
  duelNotes,
};
