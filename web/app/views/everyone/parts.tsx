import type { JSX } from "preact";
import { formatChance, formatRange, formatShareOfHp } from "../../../lib/format.js";
import { favouriteOf, leadsSurely, loseBounds } from "../../../lib/win-chance.js";
import { choosingMove } from "../../../link/monster.js";
import { owners } from "../../../link/words.js";
import { choices } from "../../controls/fields.js";
import type { Column } from "../../controls/table.js";
import { Bar, type Tone } from "../../parts/bar.js";
import { chanceColumns, chanceExport, percent } from "../duel/chances.js";
import type { Kit } from "../kit.js";
import { foesNoun, partialSentence, roughSentence } from "./about.js";
import type { AttackEntry, DuelEntry, Opponent, RosterReport } from "./jobs.js";
import { bestCountersFirst } from "./ranking.js";
import { RosterList } from "./roster-list.js";

/** One part of the view: its pinned answer and its table. */
export interface Part {
  answer: JSX.Element;
  table: JSX.Element;
}

interface SummaryProps {
  report: RosterReport;
  /** The foes that the words are true of. */
  counted: readonly Opponent[];
  words: string;
  shares: [count: number, tone: Tone, label: string][];
  leaders: string;
}

/** Until every species has been faced it says so, and names no leaders. */
export function Summary({ report, counted, words, shares, leaders }: SummaryProps): JSX.Element {
  const { rows, total } = report;
  const weight = counted.reduce((sum, row) => sum + (row.weight ?? 0), 0);
  const weighted =
    report.about &&
    `By ${report.about.basis}, they are ${formatChance(counted.length === total ? 1 : weight)} of your foes. `;
  const last = partialSentence(report) ?? roughSentence(report) ?? leaders;
  return (
    <>
      <p class="answer-figure">
        <span>
          <strong>{counted.length}</strong> of {rows.length} {foesNoun(report)} {words}
        </span>
      </p>
      <Bar thick parts={shares.map(([part, tone]) => [part / total, tone])} />
      <p class="legend">
        {shares.map(([part, tone, label]) => (
          <span key={tone} data-tone={tone}>
            {label} <strong>{part}</strong>{" "}
          </span>
        ))}
      </p>
      {(weighted || last) && (
        <p class="hint">
          {rows.length === total && weighted}
          {last}
        </p>
      )}
    </>
  );
}

export function firstOf(title: string, rows: readonly Pick<Opponent, "name" | "monster">[]): string {
  // A set's name goes on after its species.
  const names = [...new Set(rows.map(({ name, monster }) => (monster ? name.replace(/(,| \().*/, "") : name)))].slice(
    0,
    3,
  );
  return names.length > 0 ? `${title}: ${names.join(", ")}.` : "";
}

const results = { win: "You", even: "Neither", lose: "Foe", unsure: "Unsure" };

/** Its best counters come first. */
export function duelsPart(kit: Kit, report: RosterReport, entries: readonly DuelEntry[], policy: string): Part {
  const rows = bestCountersFirst(entries, report.policy);
  const resultOf = (row: DuelEntry): keyof typeof results => favouriteOf(row, report.policy);
  const those = (result: string): DuelEntry[] => rows.filter((row) => resultOf(row) === result);
  const unsure = those("unsure").length;
  const counters = those("lose").slice(0, 3);
  const ranking = [...counters, ...rows.filter((row) => !counters.includes(row))];
  const areBest = leadsSurely(
    ranking.map((row) => loseBounds(row, report.policy)),
    counters.length,
  );
  return {
    answer: (
      <Summary
        report={report}
        counted={those("win")}
        words={`usually lose to you${unsure > 0 ? `, and up to ${unsure} more` : ""}`}
        shares={[
          [those("win").length, "a", results.win],
          [those("even").length, "muted", results.even],
          [those("lose").length, "b", results.lose],
          ...(unsure > 0 ? [[unsure, "warn", results.unsure] as SummaryProps["shares"][number]] : []),
        ]}
        leaders={
          report.about
            ? firstOf("Counters that you meet most", those("lose"))
            : firstOf(areBest ? "Best counters to you" : "Among your counters", counters)
        }
      />
    ),
    table: (
      <RosterList<DuelEntry>
        {...{ kit, report, rows }}
        columns={chanceColumns(rows)}
        filters={[{ id: "result", label: "Favourite", options: choices(results), valuesOf: (row) => [resultOf(row)] }]}
        opens={() => ({ view: "duel", "policy.b": policy })}
        {...chanceExport(rows)}
      />
    ),
  };
}

const shareOf = ({ mean, maxHp }: AttackEntry): number => mean / maxHp;
const usesOf = ({ uses }: AttackEntry): number => uses ?? Number.POSITIVE_INFINITY;

const attackColumns = (kit: Kit): Column<AttackEntry>[] => [
  { id: "move", label: kit.moveWord, value: ({ move }) => move ?? "None" },
  { id: "damage", label: "Damage", value: ({ max }) => max, cell: ({ min, max }) => formatRange(min, max), wide: true },
  {
    id: "share",
    label: "Of HP",
    value: ({ max, maxHp }) => max / maxHp,
    cell: ({ min, max, maxHp }) => (
      <span class="with-bar">
        {formatShareOfHp(min, max, maxHp)}
        <Bar parts={[[max / maxHp, "muted"]]} />
      </span>
    ),
  },
  {
    id: "uses",
    label: "Likely KO",
    // Of two that need as many uses, the likelier is the quicker.
    value: (row) => usesOf(row) - row.chance / 2,
    cell: ({ uses, chance }) => (uses ? `in ${uses}: ${formatChance(chance)}` : "–"),
  },
];

/** The soonest knockouts come first, then the foes that are met most, and then the hardest hits,
 * whether it deals them or takes them. */
export function attacksPart(kit: Kit, report: RosterReport, entries: readonly AttackEntry[]): Part {
  const { kind } = report;
  const rows = entries.toSorted(
    (a, b) =>
      usesOf(a) - usesOf(b) ||
      (b.weight ?? 0) - (a.weight ?? 0) ||
      shareOf(b) - shareOf(a) ||
      b.max / b.maxHp - a.max / a.maxHp,
  );
  const count = (least: number, most: number): number =>
    rows.filter((row) => usesOf(row) >= least && usesOf(row) <= most).length;
  const isOwn = kind === "attack";
  return {
    answer: (
      <Summary
        report={report}
        counted={rows.filter((row) => usesOf(row) <= 2)}
        words={`usually ${isOwn ? "fall to you" : "knock you out"} within two uses`}
        shares={[
          [count(1, 1), isOwn ? "a" : "b", "One use"],
          [count(2, 2), "warn", "Two"],
          [count(3, Number.POSITIVE_INFINITY), "muted", "More"],
        ]}
        leaders={firstOf(
          isOwn ? "Best targets" : "Worst threats",
          rows.filter(({ max }) => max > 0),
        )}
      />
    ),
    table: (
      <RosterList<AttackEntry>
        {...{ kit, report, rows }}
        columns={attackColumns(kit)}
        filters={[]}
        opens={(_, whole) => ({
          ...choosingMove(kit.link, whole, isOwn ? "a" : "b", undefined),
          view: "battle",
        })}
        headings={[
          `${owners[isOwn ? "a" : "b"]} ${kit.moveWord.toLowerCase()}`,
          "Least damage",
          "Most damage",
          `${owners[isOwn ? "b" : "a"]} HP`,
          "Likely uses to KO",
          "Chance by then %",
        ]}
        cells={({ move, min, max, maxHp, uses, chance }) =>
          move ? [move, min, max, maxHp, uses, percent(chance)] : Array(6).fill(null)
        }
      />
    ),
  };
}
