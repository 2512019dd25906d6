import { factsThatApply, formatChance, formatNumber, plural } from "../../format.js";
import { listOf } from "../../names.js";
import { formatChanceRange } from "../../win-chance.js";
import { capitalised } from "./remarks.js";
import type * as diff from "./types.js";

/** A comparison as patch notes, for the terminal, a wiki and the page alike. */

/** Words, and names that may become links. */
export type Phrase = readonly (string | diff.DiffSubject)[];

export interface NoteLine {
  head: Phrase;
  details: string[];
}

export interface NoteGroup {
  title: string;
  lines: NoteLine[];
}

export interface NoteSection {
  title: string;
  summary: string;
  groups: NoteGroup[];
}

export const plainText = (phrase: Phrase): string =>
  phrase.map((part) => (typeof part === "string" ? part : part.name)).join("");

const tableTitles: Record<diff.DiffTable, string> = {
  species: "Species",
  evolutions: "Evolutions",
  techniques: "Techniques",
  types: "Types",
  shapes: "Shapes",
  tastes: "Tastes",
  statuses: "Statuses",
  items: "Items",
  balls: "Balls",
  trainers: "Trainers",
  encounters: "Wild monsters",
};

const changeWords = { added: "new", changed: "changed", removed: "removed" };
const usualLines = 10;

const counted = (counts: Record<string, number>): string =>
  factsThatApply(Object.entries(counts).map(([word, count]) => count > 0 && `${count} ${word}`)).join(", ");

const filled = (groups: NoteGroup[]): NoteGroup[] => groups.filter(({ lines }) => lines.length > 0);

export function figureSections({ changes }: diff.FigureDiff): NoteSection[] {
  const lineOf = ({ subject, place, details }: diff.FigureChange): NoteLine => ({
    head: place ? [subject, " at ", place] : [subject],
    details: details.map(({ text }) => text),
  });
  return Object.entries(tableTitles).flatMap(([table, title]) => {
    const groups = Object.entries(changeWords).map(([change, word]) => ({
      title: capitalised(word),
      lines: changes.filter((each) => each.table === table && each.change === change).map(lineOf),
    }));
    const summary = counted(Object.fromEntries(groups.map((group) => [group.title.toLowerCase(), group.lines.length])));
    return summary ? { title, summary, groups: filled(groups) } : [];
  });
}

const spanText = ({ least, most }: diff.ChanceSpan): string => formatChanceRange([least, most]);

function pointsText({ least, most }: diff.ChanceSpan): string {
  const signed = (change: number): string => `${change < 0 ? "−" : "+"}${formatNumber(Math.abs(change) * 100, 1)}`;
  return `${[...new Set([signed(least), signed(most)])].join(" to ")} points`;
}

function topOf<Row>(
  title: string,
  rows: readonly Row[],
  most: number,
  lineOf: (row: Row) => NoteLine,
  count = rows.length,
): NoteGroup {
  const lines = rows.slice(0, most).map(lineOf);
  return { title: lines.length < count ? `${title} (the first ${lines.length} of ${count})` : title, lines };
}

function byEffect<Shift extends { effect: diff.DiffEffect }>(
  shifts: readonly Shift[],
): Record<diff.DiffEffect, Shift[]> {
  const having = (effect: diff.DiffEffect): Shift[] => shifts.filter((shift) => shift.effect === effect);
  return { better: having("better"), worse: having("worse"), same: having("same"), unclear: having("unclear") };
}

function matchupSection({ matchups, level, done, total }: diff.Diff, most: number): NoteSection {
  const { shifts, newcomers, roster, pairs, reversed, reversals } = matchups;
  const { better, worse, same, unclear } = byEffect(shifts);
  const met = (count: number): string => `over ${plural(count, "opponent")}`;
  const shiftLine = (shift: diff.SpeciesShift): NoteLine => ({
    head: [shift.species],
    details: [
      `${pointsText(shift)}; won ${formatChance(shift.before)} → ${formatChance(shift.after)} ${met(shift.opponents)}`,
    ],
  });
  const counts = counted({
    stronger: better.length,
    weaker: worse.length,
    "within a point": same.length,
    "too close to call": unclear.length,
  });
  const none = done < total ? "Not yet compared" : `No change reaches any of the ${roster} shared species`;
  return {
    title: `Matchups at level ${level}`,
    summary: counts ? `The changes reach ${shifts.length} of ${roster} shared species: ${counts}` : none,
    groups: filled([
      topOf("Stronger", better, most, shiftLine),
      topOf("Weaker", worse.reverse(), most, shiftLine),
      topOf("New species", newcomers, most, (each) => ({
        head: [each.species],
        details: [`wins ${spanText(each)}, judged ${met(each.opponents)}`],
      })),
      topOf(
        `New favourites, in ${plural(pairs, "pair")} solved`,
        reversals,
        most,
        (each) => ({
          head: [each.winner, " against ", each.loser],
          details: [`${spanText(each.before)} → ${spanText(each.after)}`],
        }),
        reversed,
      ),
    ]),
  };
}

function fightSection({ fights: { shifts, shared }, done, total }: diff.Diff, most: number): NoteSection {
  const { better, worse, same, unclear } = byEffect(shifts);
  const lineOf = ({ trainer, place, members, level, before, after }: diff.FightShift): NoteLine => ({
    head: [trainer, " at ", place],
    details: [`a party of ${members} at level ${level} wins ${spanText(before)} → ${spanText(after)}`],
  });
  const counts = counted({
    harder: worse.length,
    easier: better.length,
    "within a point": same.length,
    "too close to call": unclear.length,
  });
  const none =
    done === 0 && total > 0 ? "Not yet compared" : `None of the ${shared} shared fights needed solving again`;
  return {
    title: "Trainer fights",
    summary: counts ? `${shifts.length} of ${shared} shared fights were solved again: ${counts}` : none,
    groups: filled([topOf("Harder", worse, most, lineOf), topOf("Easier", better.reverse(), most, lineOf)]),
  };
}

export const effectSections = (found: diff.Diff, all = false): NoteSection[] =>
  [matchupSection, fightSection].map((section) => section(found, all ? Infinity : usualLines));

export function headline(found: diff.FigureDiff): string {
  const { before, after } = found.names;
  const tables = figureSections(found).map(({ title }) => title.toLowerCase());
  if (tables.length === 0) return `No figure differs between ${before} and ${after}.`;
  return `From ${before} to ${after}: ${plural(found.changes.length, "change")} to ${listOf(tables, "and")}.`;
}
