import type { JSX } from "preact";
import type { DuelChances, WinChance } from "../../../lib/duel.js";
import { formatChance } from "../../../lib/format.js";
import type { Cell } from "../../../lib/table-text.js";
import {
  doubtOf,
  formatLose,
  formatWin,
  isSettled,
  knownLength,
  likelyWin,
  loseRange,
  noticeable,
  winFigure,
  winRange,
} from "../../../lib/win-chance.js";
import { sideNames } from "../../../link/words.js";
import type { Column } from "../../controls/table.js";
import { Bar, type Tone } from "../../parts/bar.js";

/** The four ways that a duel can go, as a bar, as columns and as cells to export. */

export function WinBar({ chances }: { chances: DuelChances }): JSX.Element {
  const floor = chances.unresolved >= noticeable ? " at least" : "";
  const parts: [chance: number, tone: Tone, label: string][] = [
    [chances.win, "a", sideNames.a + floor],
    [chances.lose, "b", sideNames.b + floor],
    [chances.draw, "warn", "Draw"],
    [chances.unresolved, "muted", "Unresolved"],
  ];
  return (
    <>
      <Bar thick parts={parts.map(([chance, tone]) => [chance, tone])} />
      <p class="legend">
        {parts
          .filter(([chance, tone]) => chance > 0 || tone === "a" || tone === "b")
          .map(([chance, tone, label]) => (
            <span key={tone} data-tone={tone}>
              {label} <strong>{formatChance(chance)}</strong>{" "}
            </span>
          ))}
      </p>
    </>
  );
}

/** A chance with its doubts, over a bar whose grey part is what is not known. */
export function WinCell({ chance }: { chance: WinChance }): JSX.Element {
  const [least, most] = winRange(chance);
  const doubt = doubtOf(chance, "gap");
  return (
    <span class="with-bar">
      {formatWin(chance)}
      <Bar
        parts={[
          [least, "a"],
          [most - least, "muted"],
        ]}
      />
      {doubt && <small> {doubt}</small>}
    </span>
  );
}

/** For a table that has one. */
export const gapSentence = (rows: readonly WinChance[]): string | false =>
  rows.some(({ gap }) => gap >= noticeable) &&
  "A gap is how far perfect play could move a chance whose search stopped short.";

export const winColumn: Column<WinChance> = {
  id: "win",
  label: "You win",
  value: likelyWin,
  cell: (row) => <WinCell chance={row} />,
};

function likelyLoss(chances: DuelChances): number {
  const [least, most] = loseRange(chances);
  return (least + most) / 2;
}

/** Draws and unresolved fights have a column only if some row has enough to show. */
export function chanceColumns<Row extends DuelChances>(rows: readonly Row[]): Column<Row>[] {
  const column = (id: "draw" | "unresolved", label: string): Column<Row> => ({
    id,
    label,
    wide: true,
    value: (row) => row[id],
    cell: (row) => formatChance(row[id]),
  });
  return [
    winColumn,
    { id: "lose", label: "Foe wins", value: likelyLoss, cell: formatLose },
    ...(rows.some(({ draw }) => draw > 0) ? [column("draw", "Draw")] : []),
    ...(rows.some(({ unresolved }) => unresolved >= noticeable) ? [column("unresolved", "Unresolved")] : []),
    {
      id: "turns",
      label: "Turns",
      value: (row) => (knownLength(row) ? row.meanTurns : Number.POSITIVE_INFINITY),
      cell: (row) => knownLength(row) ?? "–",
    },
  ];
}

export const percent = (share: number): number => Number((share * 100).toFixed(4));

export interface Exported<Row> {
  headings: string[];
  cells(row: Row): Cell[];
}

/** A figure that is not known is left blank. The bounds have columns only if some row needs them. */
export function winExport(rows: readonly WinChance[]): Exported<WinChance> {
  const count = rows.every(isSettled) ? 1 : undefined;
  return {
    headings: ["You win %", "At least %", "At most %", "Sampled fights", "Perfect play could move it by %"].slice(
      0,
      count,
    ),
    cells(row) {
      const figure = winFigure(row);
      const bounds = [...winRange(row).map(percent), row.estimate?.fights ?? null, percent(row.gap)];
      return [figure === undefined ? null : percent(figure), ...bounds].slice(0, count);
    },
  };
}

export function chanceExport(rows: readonly DuelChances[]): Exported<DuelChances> {
  const wins = winExport(rows);
  const floor = rows.some(({ unresolved }) => unresolved >= noticeable) ? ", at least" : "";
  return {
    headings: [...wins.headings, `Foe wins${floor} %`, `Draw${floor} %`, "Unresolved %", "Mean turns"],
    cells: (row) => [
      ...wins.cells(row),
      ...[row.lose, row.draw, row.unresolved].map(percent),
      knownLength(row) ? Number(row.meanTurns.toFixed(2)) : null,
    ],
  };
}
