import type { JSX } from "preact";
import type { DuelChances, Opening } from "../../../lib/duel.js";
import { formatChance } from "../../../lib/format.js";
import { Panel } from "../../controls/panels.js";
import { type Column, sorted, Table } from "../../controls/table.js";
import { ChanceChart } from "../../parts/charts/columns.js";
import { LineChart } from "../../parts/charts/lines.js";
import { ExportButtons } from "../../parts/export-buttons.js";
import { useScenario } from "../../session/use-scenario.js";
import type { Kit } from "../kit.js";
import { chanceCells, chanceColumns, chanceHeadings, percent } from "./chances.js";
import { favouriteSentence } from "./favourite.js";
import type { DuelReport } from "./jobs.js";

/** The turns that together hold less than this share of the endings are drawn as one column. */
const tailShare = 0.001;

export function LengthPanel({ turns }: DuelChances): JSX.Element | null {
  const from = (index: number): number => turns.slice(index).reduce((sum, chance) => sum + chance, 0);
  if (from(0) === 0) return null;
  const last = turns.findLastIndex((_, index) => from(index) >= tailShare * from(0));
  const columns = turns.slice(0, last + 1).map((chance, index) => ({ label: `Ends on turn ${index + 1}`, chance }));
  const later = from(last + 1);
  if (later > 0) columns.push({ label: `Ends after turn ${last + 1}`, chance: later });
  return (
    <Panel title="How long it lasts">
      <ChanceChart
        label="Chance by length of the fight"
        columns={columns}
        ends={["Turn 1", later > 0 ? `Turn ${last + 2}+` : `Turn ${last + 1}`]}
      />
    </Panel>
  );
}

export function OpeningsPanel({ kit, report }: { kit: Kit; report: DuelReport }): JSX.Element | null {
  const order = useScenario().text("sort");
  const { names, openings } = report;
  if (!openings?.length) return null;
  const columns: Column<Opening>[] = [
    { id: "name", label: kit.moveWord, value: ({ move }) => move },
    ...chanceColumns(openings),
  ];
  return (
    <Panel title="Best opening">
      <p class="hint">{names.a} opens with this, and then plays as set.</p>
      <Table label="Openings" columns={columns} rows={openings} />
      <ExportButtons
        name="openings"
        table={() => ({
          headings: [kit.moveWord, ...chanceHeadings],
          rows: sorted(openings, columns, order).map((row) => [row.move, ...chanceCells(row)]),
        })}
      />
    </Panel>
  );
}

export function LevelPanel({ kit, report }: { kit: Kit; report: DuelReport }): JSX.Element | null {
  const { names, level, byLevel, hasEveryLevel } = report;
  if (byLevel.length === 0) return null;
  const wins = byLevel.map(({ win }) => win);
  const open = byLevel.map(({ unresolved }) => unresolved);
  const series = [
    { name: "Wins", values: wins },
    ...(Math.max(...open) >= 0.0005 ? [{ name: "Unresolved", values: open }] : []),
  ];
  return (
    <Panel title="Win chance by level">
      <p class="verdict">{hasEveryLevel ? favouriteSentence(names.a, wins) : `Up to level ${wins.length} so far.`}</p>
      <LineChart
        label={`Win chance by ${names.a}’s level`}
        series={series}
        at={(index) => `Level ${index + 1}`}
        start={level - 1}
        format={formatChance}
        top={1}
      />
      <p class="hint">
        {names.b} stays as it is. {names.a} has full HP, no pinned stats, and each level’s {kit.moveWord.toLowerCase()}s
        unless you chose them or set an order.
      </p>
      <ExportButtons
        name="win-chance-by-level"
        table={() => ({
          headings: ["Level", "Win %", "Lose %", "Unresolved %"],
          rows: byLevel.map(({ win, lose, unresolved }, index) => [index + 1, ...[win, lose, unresolved].map(percent)]),
        })}
      />
    </Panel>
  );
}
