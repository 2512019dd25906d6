import { nameKey, search, titleCase } from "../../names.js";
import * as is from "../../schema.js";
import type { Dex } from "../dex.js";
import { worldOf } from "../world/dex.js";
import { dexIndex } from "./dex-facts.js";
import { refTo } from "./refs.js";
import type { GuideMatch } from "./types.js";

/** Every entry: species, techniques, places and then trainers. */
export function guideIndex(dex: Dex): GuideMatch[] {
  const { places, trainers } = worldOf(dex);
  return [
    ...dexIndex(dex),
    ...places.all.map((each) => ({ ...refTo("place", each), detail: titleCase(each.campaign) })),
    ...trainers.all.map((each) => ({ ...refTo("trainer", each), detail: each.place.name })),
  ];
}

/** A text with no letter or digit finds nothing. */
export function searchGuide(dex: Dex, given: string): GuideMatch[] {
  const { text } = given === "" ? { text: "" } : is.parse(is.record({ text: is.text() }), { text: given });
  return nameKey(text) ? search(guideIndex(dex), text) : [];
}
