import { factsThatApply, formatChance, formatRange, plural } from "../../../../lib/format.js";
import type { Context } from "../../../../lib/tuxemon/game/context.js";
import { placeEntry } from "../../../../lib/tuxemon/guide/place.js";
import { speciesEntry } from "../../../../lib/tuxemon/guide/species.js";
import { trainerEntry } from "../../../../lib/tuxemon/guide/trainer.js";
import type { GuideEncounter, GuideWildTable } from "../../../../lib/tuxemon/guide/types.js";
import type { Phrase, Row, Section, Sheet } from "../../../views/cards/sheet.js";
import { joined } from "../../../views/cards/sheet-parts.js";
import { cardOf, phraseOf } from "./card.js";

/** The sheets that need the trainers and places, whose data comes with this file. */

const times = { day: "by day", night: "at night" };
const dated = (from2025: boolean): string => (from2025 ? " (2025)" : "");

function encounterRow(text: Phrase, encounter: GuideEncounter, saysTime: boolean): Row {
  const { minLevel, maxLevel, share, steps, time, from2025 } = encounter;
  const facts = factsThatApply([
    share === null ? "a scripted fight" : `${formatChance(share)} of fights`,
    saysTime && time !== null && times[time],
    steps !== null && `every ${plural(Math.round(steps), "step")} or so`,
  ]);
  return { text, figure: `Lv ${formatRange(minLevel, maxLevel)}`, detail: facts.join(", ") + dated(from2025) };
}

export function withWorld(first: Sheet, context: Context, level: number): Sheet {
  const { found, trainers, capture, notes } = speciesEntry(context, first.subject.slug, { level });
  const owners = trainers.map(
    ({ trainer, levels, from2025 }): Row => ({
      text: trainer,
      figure: `Lv ${formatRange(Math.min(...levels), Math.max(...levels))}`,
      detail: [trainer.place, dated(from2025)],
    }),
  );
  const odds = capture.map(
    ({ ball, atFullHp, atOneHp }): Row => ({
      text: ball.name,
      detail: `${formatChance(atFullHp)} at full HP, ${formatChance(atOneHp)} at 1 HP`,
    }),
  );
  const sections = [
    { title: "Where it is found", rows: found.map((each) => encounterRow(each.place, each, true)) },
    { title: "Trainers with it", rows: owners },
    { title: "Capture odds", rows: odds },
  ];
  const facts: Sheet["facts"] = [...first.facts, ["In the wild", found.length === 0 ? "Not found" : undefined]];
  return { ...first, facts, sections: [...first.sections, ...sections], notes };
}

export const trainerCard = cardOf({ trainer: undefined }, (context, link) => {
  const entry = trainerEntry(context, link.trainer as string);
  const party = entry.party.map(
    ({ species, level, techniques }): Row => ({
      text: species,
      pictured: species,
      figure: `Lv ${level}`,
      detail: joined(techniques),
    }),
  );
  return {
    subject: { kind: "trainer", slug: entry.slug, name: entry.name },
    caption: entry.place,
    facts: [
      ["Prize", `$${entry.prize}`],
      ["Fight", entry.format === "double" ? "Double" : undefined],
      ["Bag", entry.bag.map(({ item, count }) => `${count} × ${item.name}`).join(", ")],
    ],
    sections: [
      { title: "Party", rows: party, isOpen: true },
      {
        title: "Possible parties",
        rows: entry.variants.map(({ trainer, when }) => ({ text: trainer, detail: phraseOf(when) })),
      },
      { title: "Other fights", rows: entry.otherFights.map((other) => ({ text: other, detail: other.place })) },
    ],
    next: { label: "Plan this fight", link: { view: "challenge", trainer: entry.slug } },
    notes: entry.notes,
  };
});

function wildSection({ table, time, encounters }: GuideWildTable, index: number, all: GuideWildTable[]): Section {
  const tables = [...new Set(all.flatMap((each) => each.table ?? []))];
  const name = table === null ? "Scripted" : tables.length > 1 ? `Wild, area ${tables.indexOf(table) + 1}` : "Wild";
  return {
    title: time ? `${name}, ${times[time]}` : name,
    rows: encounters.map((each) => ({ ...encounterRow(each.species, each, false), pictured: each.species })),
    isOpen: index === 0,
  };
}

export const placeCard = cardOf({ place: undefined }, (context, link) => {
  const entry = placeEntry(context, link.place as string);
  const trainers = entry.trainers.map(
    ({ trainer, party, prize, from2025 }): Row => ({
      text: trainer,
      figure: `$${prize}`,
      detail: [joined(party.map(({ species, level }) => [species, `\u00a0${level}`])), dated(from2025)],
    }),
  );
  return {
    subject: { kind: "place", slug: entry.slug, name: entry.name },
    caption: `${entry.campaign} campaign${entry.indoors ? ", indoors" : ""}`,
    facts: [],
    sections: [...entry.wild.map(wildSection), { title: "Trainers", rows: trainers, isOpen: entry.wild.length === 0 }],
    notes: entry.notes,
  };
});
