import type { JSX } from "preact";
import type { DuelChances } from "../../../lib/duel.js";
import { formatChance, formatNumber } from "../../../lib/format.js";
import type { Cell } from "../../../lib/table-text.js";
import { sideNames } from "../../../link/words.js";
import type { Column } from "../../controls/table.js";
import { Bar, type Tone } from "../../parts/bar.js";

/** The four ways that a duel can go, as a bar, as columns and as cells to export. */

/** The least chance that shows in a percentage with one decimal. */
export const noticeable = 0.0005;

export function WinBar({ chances }: { chances: DuelChances }): JSX.Element {
  const parts: [chance: number, tone: Tone, label: string][] = [
    [chances.win, "a", sideNames.a],
    [chances.lose, "b", sideNames.b],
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

/** Draws and unresolved fights have a column only if some row has enough to show. */
export function chanceColumns<Row extends DuelChances>(rows: readonly Row[]): Column<Row>[] {
  const column = (id: "win" | "lose" | "draw" | "unresolved", label: string, short?: string): Column<Row> => ({
    id,
    label,
    short,
    value: (row) => row[id],
    cell: (row) => formatChance(row[id]),
  });
  return [
    {
      ...column("win", "You win"),
      cell: ({ win }) => (
        <span class="with-bar">
          {formatChance(win)}
          <Bar parts={[[win, "a"]]} />
        </span>
      ),
    },
    column("lose", "Foe wins"),
    ...(rows.some(({ draw }) => draw > 0) ? [{ ...column("draw", "Draw"), wide: true }] : []),
    ...(rows.some(({ unresolved }) => unresolved >= noticeable) ? [column("unresolved", "Unresolved", "Unres.")] : []),
    {
      id: "turns",
      label: "Turns",
      value: ({ meanTurns }) => meanTurns || Number.POSITIVE_INFINITY,
      cell: ({ meanTurns }) => (meanTurns ? formatNumber(meanTurns, 1) : "–"),
    },
  ];
}

export const percent = (share: number): number => Number((share * 100).toFixed(4));

export const chanceHeadings = ["You win %", "Foe wins %", "Draw %", "Unresolved %", "Mean turns"];

export const chanceCells = ({ win, lose, draw, unresolved, meanTurns }: DuelChances): Cell[] => [
  ...[win, lose, draw, unresolved].map(percent),
  Number(meanTurns.toFixed(2)) || null,
];
