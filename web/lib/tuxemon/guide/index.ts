import type { Context } from "../game/context.js";
import { placeEntry } from "./place.js";
import { searchGuide } from "./search.js";
import { speciesEntry } from "./species.js";
import { techniqueEntry } from "./technique.js";
import { trainerEntry } from "./trainer.js";
import type { Guide } from "./types.js";

/** Every entry. A page or card imports only the file of its own, and calls it with `contextBehind(rules)`. */
export const guideOf = (context: Context): Guide => ({
  species: (name, options) => speciesEntry(context, name, options),
  technique: (name) => techniqueEntry(context, name),
  trainer: (name) => trainerEntry(context, name),
  place: (name, options) => placeEntry(context, name, options),
  search: (text) => searchGuide(context.dex, text),
});
