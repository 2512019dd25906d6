import { renamingFields } from "../../../../lib/input-error.js";
import { entryOf } from "../../../../lib/schema.js";
import type { Dataset } from "../../../../lib/tuxemon/dataset.js";
import { createEngine } from "../../../../lib/tuxemon/engine.js";
import type { Context } from "../../../../lib/tuxemon/game/context.js";
import { loadLightGameCore } from "../../../../lib/tuxemon/game/core.js";
import { monsterInput } from "../../../../lib/tuxemon/game/monster-input.js";
import { hasEntry } from "../../../../lib/tuxemon/guide/refs.js";
import type { GuideLearning, GuideRef, GuideSentence } from "../../../../lib/tuxemon/guide/types.js";
import type { Scenario } from "../../../../link/scenario.js";
import type { GuideCard, OpenCard, Phrase, Sheet } from "../../../views/cards/sheet.js";
import { shared } from "../../../views/cards/sheet-parts.js";
import { activeData } from "../../active-data.js";
import { creditOf } from "../../credit.js";

/** Not by `load`, which would bring every call of the rules. No entry takes an invented technique. */
const contextOf = shared(async (data: Dataset): Promise<Context> => {
  const engine = createEngine(await loadLightGameCore(), data);
  return { ...engine, input: monsterInput(engine, entryOf(engine.dex.moves)) };
});

/** @param keys The first names the entry. */
export const cardOf =
  (keys: OpenCard["keys"], sheetOf: (context: Context, link: Scenario) => Sheet): GuideCard =>
  async () => {
    const [data] = await Promise.all([activeData(), loadLightGameCore()]);
    const context = await contextOf(data);
    const [nameKey = ""] = Object.keys(keys);
    const keyOf = (field: string): string => (field === "name" ? nameKey : `a.${field}`);
    return {
      keys,
      sheetOf: (link) => renamingFields(keyOf, () => sheetOf(context, link)),
      edition: data.mod ?? "Tuxemon, 2026",
      credit: creditOf(context.dex),
    };
  };

export const slugsOf = (references: readonly GuideRef[]): string[] => references.map(({ slug }) => slug);

export const phraseOf = ({ parts }: GuideSentence): Phrase =>
  parts.map((part) => (typeof part === "string" || hasEntry(part) ? part : part.name));

export const whenLearnt = ({ level, method }: GuideLearning): string =>
  method === "level_up" ? `Lv ${level}` : `by ${method.replaceAll("_", " ")}`;
