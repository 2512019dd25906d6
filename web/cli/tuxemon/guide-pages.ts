import { formatChance, formatNumber, formatRange } from "../../lib/format.js";
import { titleCase } from "../../lib/names.js";
import type { Cell, TextTable } from "../../lib/table-text.js";
import type * as guide from "../../lib/tuxemon/guide/types.js";
import { statNames, stats } from "../../lib/tuxemon/vocabulary.js";

/** The guide's entries as lists and tables, whose names may become links. */

export type Rich = Cell | guide.GuideRef | readonly Rich[];
export type Row = Record<string, Rich>;

/** A section with nothing in it is left out. The one without a title leads. */
export interface Section {
  title?: string;
  items?: readonly Rich[];
  rows?: readonly Row[];
}

export interface EntryForm<Entry> {
  /** Its row in the list of all. */
  row(entry: Entry): Row;
  page(entry: Entry): Section[];
}

export const tableOf = (rows: readonly Row[]): TextTable<Rich> => ({
  headings: Object.keys(rows[0] ?? {}),
  rows: rows.map((row) => Object.values(row)),
});

const joined = (parts: readonly Rich[], between = ", "): Rich[] =>
  parts.flatMap((part, at) => (at > 0 ? [between, part] : [part]));
const ref = ({ kind, slug, name }: guide.GuideRef): guide.GuideRef => ({ kind, slug, name });
const chance = (share: number | null): Cell => (share === null ? null : formatChance(share));
const facts = (row: Row): Rich[] =>
  Object.entries(row).flatMap(([label, value]) =>
    value === null || (Array.isArray(value) && value.length === 0) ? [] : [[`${label}: `, value]],
  );

/** Marks the rows that are from 2025, where any is. */
function dated<Entry extends { from2025: boolean }>(entries: readonly Entry[], rowOf: (entry: Entry) => Row): Row[] {
  const isAny = entries.some(({ from2025 }) => from2025);
  return entries.map((entry) => ({
    ...rowOf(entry),
    ...(isAny && { "Figures of": entry.from2025 ? "2025" : "2026" }),
  }));
}

const stageName = (stage: string): string => titleCase(stage).replace(/(\d)/, " $1");
const matchups = (list: guide.GuideMatchup[]): Rich[] =>
  joined(list.map(({ type, multiplier }) => [type, ` ×${multiplier}`]));
const party = (members: { species: guide.GuideRef; level: number }[]): Rich[] =>
  joined(members.map(({ species, level }) => [species, ` Lv ${level}`]));

const learning = ({ level, method, onlyAtStage }: guide.GuideLearning): Row => ({
  Level: level,
  By: `${method === "tm" ? "TM" : titleCase(method)}${onlyAtStage ? `, only at ${stageName(onlyAtStage)}` : ""}`,
});

const techniqueFigures = (figures: guide.GuideTechniqueFigures): Row => ({
  Type: joined(figures.types, "/"),
  Range: titleCase(figures.range),
  Power: figures.power,
  Accuracy: chance(figures.accuracy),
  Potency: chance(figures.potency),
  Recharge: figures.recharge,
  Speed: figures.speed,
});

const meeting = (each: guide.GuideEncounter): Row => ({
  Time: each.time ? titleCase(each.time) : "Any",
  Levels: formatRange(each.minLevel, each.maxLevel),
  "Share of fights": each.table === null ? "Scripted" : chance(each.share),
  Chance: each.chance === null ? null : `${formatChance(each.chance)} a ${each.per}`,
  "Steps to meet one": each.steps === null ? null : Number(formatNumber(each.steps, 1)),
});

const speciesFigures = (entry: guide.GuideSpecies): Row => ({
  Number: entry.number,
  Type: joined(entry.types, "/"),
  Shape: entry.shape,
  Stage: stageName(entry.stage),
  "Catch rate": entry.catchRate,
});

export const speciesForm: EntryForm<guide.GuideSpecies> = {
  row: (entry) => ({
    Species: ref(entry),
    ...speciesFigures(entry),
    Level: entry.level,
    ...Object.fromEntries(stats.map((stat) => [statNames[stat], entry.stats[stat].plain])),
    "Evolves into": joined(
      entry.evolutions.flatMap(({ from, into, when }) => (from.slug === entry.slug ? [[into, " ", when.parts]] : [])),
      "; ",
    ),
    "Found at": joined([...new Map(entry.found.map(({ place }) => [place.slug, place])).values()]),
  }),
  page: (entry) => [
    {
      items: facts({
        ...speciesFigures(entry),
        "Weak to": matchups(entry.weaknesses),
        Resists: matchups(entry.resistances),
      }),
    },
    {
      title: `Stats at level ${entry.level}`,
      rows: stats.map((stat) => {
        const { base, plain, min, max, rank } = entry.stats[stat];
        const figures = { Shape: base, "With IV 0 and no taste": plain, Least: min, Most: max };
        return { Stat: statNames[stat], ...figures, [`Rank of ${entry.rosterSize}`]: rank };
      }),
    },
    {
      title: "Techniques",
      rows: entry.techniques.map((each) => ({
        ...learning(each),
        Technique: each.technique,
        ...techniqueFigures(each),
      })),
    },
    {
      title: "Evolution",
      rows: dated(entry.evolutions, ({ from, into, when }) => ({ From: from, Into: into, When: when.parts })),
    },
    { title: "Where it is found", rows: dated(entry.found, (each) => ({ Place: each.place, ...meeting(each) })) },
    {
      title: "Trainers who have it",
      rows: dated(entry.trainers, ({ trainer, levels }) => ({
        Trainer: ref(trainer),
        Place: trainer.place,
        Levels: levels.join(", "),
      })),
    },
    {
      title: "The chance of one throw",
      rows: entry.capture.map((each) => ({
        Ball: each.ball,
        "At full HP": chance(each.atFullHp),
        "At 1 HP": chance(each.atOneHp),
      })),
    },
  ],
};

export const techniqueForm: EntryForm<guide.GuideTechnique> = {
  row: (entry) => ({
    Technique: ref(entry),
    ...techniqueFigures(entry),
    "What it does": joined(
      entry.does.map(({ parts }) => parts),
      " ",
    ),
    "Learned by": new Set(entry.learners.map(({ species }) => species.slug)).size,
  }),
  page: (entry) => [
    { items: facts({ ...techniqueFigures(entry), "Healing power": entry.healingPower || null }) },
    { title: "What it does", items: entry.does.map(({ parts }) => parts) },
    {
      title: "Learned by",
      rows: entry.learners.map((each) => ({ Species: each.species, Type: joined(each.types, "/"), ...learning(each) })),
    },
  ],
};

const fightFigures = ({ format, prize }: Pick<guide.GuideTrainer, "format" | "prize">): Row => ({
  Battle: titleCase(format),
  Prize: prize,
});

export const trainerForm: EntryForm<guide.GuideTrainer> = {
  row: (entry) => ({ Trainer: ref(entry), Place: entry.place, Party: party(entry.party), ...fightFigures(entry) }),
  page: (entry) => [
    {
      items: facts({
        Place: entry.place,
        ...fightFigures(entry),
        Bag: joined(entry.bag.map(({ item, count }) => [`${count} × `, item])),
      }),
    },
    {
      title: "Party",
      rows: entry.party.map((each) => ({
        Species: each.species,
        Type: joined(each.types, "/"),
        Level: each.level,
        Techniques: joined(each.techniques),
      })),
    },
    {
      title: "When the party differs",
      items: entry.variants.map(({ trainer, when }) => [
        trainer.slug === entry.slug ? "This party: " : "Another: ",
        when.parts,
      ]),
    },
    { title: "Other fights", items: entry.otherFights.map((each) => [ref(each), " at ", each.place]) },
  ],
};

const distinct = (refs: guide.GuideRef[]): Rich[] =>
  joined([...new Map(refs.map((each) => [each.name, ref(each)])).values()]);

const placeFigures = ({ campaign, indoors }: guide.GuidePlace): Row => ({
  Campaign: titleCase(campaign),
  Setting: indoors === null ? null : indoors ? "Indoors" : "Outdoors",
});

export const placeForm: EntryForm<guide.GuidePlace> = {
  row: (entry) => ({
    Place: ref(entry),
    ...placeFigures(entry),
    "Wild monsters": distinct(entry.wild.flatMap(({ encounters }) => encounters.map(({ species }) => species))),
    Trainers: distinct(entry.trainers.map(({ trainer }) => trainer)),
  }),
  page(entry) {
    const tables = [...new Set(entry.wild.flatMap(({ table }) => table ?? []))];
    const wildRow = (each: guide.GuideEncounter): Row => ({
      Species: each.species,
      ...(tables.length > 1 && { Table: each.table && tables.indexOf(each.table) + 1 }),
      ...meeting(each),
    });
    return [
      { items: facts(placeFigures(entry)) },
      {
        title: "Wild monsters",
        rows: dated(
          entry.wild.flatMap(({ encounters }) => encounters),
          wildRow,
        ),
      },
      {
        title: "Trainers",
        rows: dated(entry.trainers, (each) => ({
          Trainer: ref(each.trainer),
          Party: party(each.party),
          ...fightFigures(each),
        })),
      },
    ];
  },
};
