import { InputError, renamingFields } from "../lib/input-error.js";
import type { Cell, TextTable } from "../lib/table-text.js";
import { linkKeyOf } from "../link/battle.js";
import { percent } from "./battles.js";
import type { Question } from "./question.js";
import type { QuestionForm } from "./settings.js";

/** The tables that `tuxcalc table` can write. */

type NotedTable = TextTable & { notes?: readonly string[] };
type Figures = Record<string, Cell | undefined>;
type NotedRow = [figures: Figures, notes: readonly string[]];

export interface TableKind extends QuestionForm {
  description: string;
  example: string;
  make(question: Question): NotedTable;
}

const typeNames = ({ rules }: Question, types: readonly string[]): string =>
  types.map((type) => rules.dex.types.nameOf(type)).join("/");

const byStatName = ({ statNames }: Question, stats: Record<string, number>): Record<string, number> =>
  Object.fromEntries(Object.entries(stats).map(([stat, value]) => [statNames[stat] ?? stat, value]));

const fromRecords = (records: readonly Figures[]): TextTable => ({
  headings: Object.keys(records[0] ?? {}),
  rows: records.map((record) => Object.values(record).map((cell) => cell ?? null)),
});

/** A note that holds for every row is the table's; the others get a column. */
function withNotes(rows: readonly NotedRow[]): NotedTable {
  const shared = rows[0]?.[1].filter((note) => rows.every(([, notes]) => notes.includes(note))) ?? [];
  const own = rows.map(([, notes]) => notes.filter((note) => !shared.includes(note)).join(" "));
  const records = rows.map(([figures], index) => (own.some(Boolean) ? { ...figures, Notes: own[index] } : figures));
  return { ...fromRecords(records), notes: shared };
}

/** Keys that suit one species may not suit another, so an error names the species as well as the key. */
const forSpecies = <T>(name: string, toKey: (field: string) => string, call: () => T): T =>
  renamingFields((field) => `for ${name}, ${toKey(field)}`, call);

const species: TableKind = {
  description: "every species' stats at a level; keys under a. apply to each",
  example: "--level 50 --format csv",
  words: [],
  reads: /^a\./,
  levels: ["a.level"],
  make(question) {
    const { link, rules, scenario } = question;
    const monster = link.monster(scenario, "a");
    const rows = rules.dex.species.all.map(({ slug, name }): NotedRow => {
      const each = { ...monster, species: slug };
      const profile = forSpecies(
        name,
        (field) => `a.${field}`,
        () => rules.profile(each),
      );
      const stats = byStatName(question, rules.stats(each));
      return [
        { Species: name, Types: typeNames(question, profile.types), Level: profile.level, ...stats },
        profile.notes,
      ];
    });
    return withNotes(rows);
  },
};

const moves: TableKind = {
  description: "every move's figures",
  example: "--mod my-mod.zip",
  words: [],
  make: (question) =>
    fromRecords(
      question.rules.dex.moves.all.map(({ slug, name, types }) => ({
        Move: name,
        Types: typeNames(question, types),
        ...question.moveFigures(slug),
      })),
    ),
};

const types: TableKind = {
  description: "the type chart: the row attacks the column",
  example: "--rules tuxemon-design",
  words: [],
  make({ rules }) {
    const { all } = rules.dex.types;
    return {
      headings: ["Attack", ...all.map(({ name }) => name)],
      rows: all.map(({ slug, name }) => [name, ...all.map((target) => rules.effectiveness([slug], [target.slug]))]),
    };
  },
};

const growth: TableKind = {
  description: "one monster's stats at each level",
  example: "memnomnom a.warm=peppy",
  words: [{ key: "a", name: "species" }],
  reads: /^a(\.|$)/,
  make(question) {
    const { link, rules, scenario } = question;
    const monster = link.monster(scenario, "a");
    const records = rules.growth(monster).map((stats, index) => ({ Level: index + 1, ...byStatName(question, stats) }));
    return { ...fromRecords(records), notes: rules.profile(monster).notes };
  },
};

const sweep: TableKind = {
  description: "one move against every species; keys under b. apply to each",
  example: "memnomnom slice --level 30",
  words: [
    { key: "a", name: "attacker" },
    { key: "move", name: "move" },
  ],
  reads: /^((a|move|field|assume)(\.|$)|b\.)/,
  levels: ["a.level", "b.level"],
  make({ link, rules, scenario }) {
    const move = link.move(scenario);
    if (move === undefined) throw new InputError("<move>", "is missing, and the link names none");
    const input = link.attack(scenario, "a", move);
    // Not `rules.sweep`, whose rows have no notes.
    const rows = rules.dex.species.all.map(({ slug, name }): NotedRow => {
      const defender = { ...input.defender, species: slug };
      const result = forSpecies(name, linkKeyOf("a"), () => rules.attack({ ...input, defender }));
      const first = result.knockout.findIndex((chance) => chance > 0);
      const figures = {
        Species: name,
        Level: defender.level,
        HP: result.hp,
        Min: result.min,
        Max: result.max,
        "Fewest uses": first + 1 || null,
        "Chance %": percent(result.knockout[first]),
      };
      return [figures, result.notes];
    });
    return withNotes(rows);
  },
};

export const tableKinds: Record<string, TableKind> = { species, moves, types, growth, sweep };
