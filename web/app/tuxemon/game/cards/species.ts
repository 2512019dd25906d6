import { formatRange } from "../../../../lib/format.js";
import { toNumber } from "../../../../lib/number-text.js";
import { speciesCore } from "../../../../lib/tuxemon/guide/species-core.js";
import { statNames, stats } from "../../../../lib/tuxemon/vocabulary.js";
import type { Row, Sheet } from "../../../views/cards/sheet.js";
import { matchupFacts, statBars } from "../../../views/cards/sheet-parts.js";
import { spriteOf } from "../../sprites.js";
import { cardOf, phraseOf, slugsOf, whenLearnt } from "./card.js";

/** Once it has come, a new level changes the whole card at once. */
let world: typeof import("./world.js") | undefined;

export const speciesCard = cardOf({ a: "memnomnom", "a.level": "20" }, (context, link) => {
  const entry = speciesCore(context, link.a ?? "", { level: toNumber(link["a.level"] ?? "") as number });
  const matchups = [...entry.weaknesses, ...entry.resistances];
  const factorOf = (slug: string): number => matchups.find(({ type }) => type.slug === slug)?.multiplier ?? 1;
  const evolutions = entry.evolutions.map(
    ({ from, into, when, from2025 }): Row => ({
      text: [from, " → ", into],
      pictured: into,
      detail: [phraseOf(when), from2025 ? " (2025)" : ""],
    }),
  );
  const techniques = entry.techniques.map((row): Row => ({ text: row.technique, figure: whenLearnt(row) }));
  const sheet: Sheet = {
    subject: { kind: "species", slug: entry.slug, name: entry.name },
    types: slugsOf(entry.types),
    shape: stats.map((stat) => entry.stats[stat].base),
    sprite: spriteOf(entry),
    stats: statBars(
      "Untrained, over all IVs and tastes",
      stats.map((stat) => {
        const { plain, min, max } = entry.stats[stat];
        return [statNames[stat], plain, formatRange(min, max)];
      }),
    ),
    facts: [
      ["Number", entry.number?.toString()],
      ["Shape", entry.shape.name],
      ...matchupFacts("Takes", context.dex.types.all, factorOf),
    ],
    sections: [
      { title: "Evolutions", rows: evolutions, isOpen: evolutions.length <= 3 },
      { title: "Techniques", rows: techniques },
    ],
    notes: entry.notes,
  };
  async function rest(): Promise<Sheet> {
    world = await import("./world.js");
    return world.withWorld(sheet, context, entry.level);
  }
  return world?.withWorld(sheet, context, entry.level) ?? { ...sheet, rest };
});
