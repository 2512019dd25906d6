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
import { chanceCells, chanceColumns, chanceHeadings, noticeable, percent } from "./chances.js";
import { favouriteSentence } from "./favourite.js";
import type { DuelReport } from "./jobs.js";

/** The turns that together hold less than this share of the endings are drawn as one column. */
const tailShare = 0.001;

export function LengthPanel({ turns }: DuelChances): JSX.Element | null {
  const from = (index: number): number => turns.slice(index).reduce((sum, chance) => sum + chance, 0);
  if (turns.filter((chance) => chance > 0).length < 2) return null;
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

interface Props {
  kit: Kit;
  report: DuelReport;
  /** An export's caption, from a few words on what its figures are. */
  about(figures: string): string;
}

export function OpeningsPanel({ kit, report, about }: Props): JSX.Element | null {
  const order = useScenario().text("sort");
  const { openings = [] } = report;
  if (openings.length < 2) return null;
  const columns: Column<Opening>[] = [
    { id: "name", label: kit.moveWord, value: ({ move }) => move },
    ...chanceColumns(openings),
  ];
  return (
    <Panel title="Best opening">
      <p class="hint">You open with this, and then play as set.</p>
      <Table label="Openings" columns={columns} rows={openings} />
      <ExportButtons
        name="openings"
        table={() => ({
          caption: about(`The chances by your first ${kit.moveWord.toLowerCase()}`),
          headings: [kit.moveWord, ...chanceHeadings],
          rows: sorted(openings, columns, order).map((row) => [row.move, ...chanceCells(row)]),
        })}
      />
    </Panel>
  );
}

export function LevelPanel({ kit, report, about }: Props): JSX.Element | null {
  const { name, level, byLevel, hasEveryLevel } = report;
  if (byLevel.length < 2) return null;
  const wins = byLevel.map(({ win }) => win);
  const open = byLevel.map(({ unresolved }) => unresolved);
  const series = [
    { name: "You win", values: wins },
    ...(Math.max(...open) >= noticeable ? [{ name: "Unresolved", values: open }] : []),
  ];
  return (
    <Panel title="Win chance by level">
      <p class="verdict">{hasEveryLevel ? favouriteSentence(name, wins) : `Up to level ${wins.length} so far.`}</p>
      <LineChart
        label="Win chance by level"
        series={series}
        at={(index) => `Level ${index + 1}`}
        start={level - 1}
        format={formatChance}
        top={1}
      />
      <p class="hint">
        The foe stays as it is. Yours has full HP, no pinned stats, and each level’s {kit.moveWord.toLowerCase()}s
        unless you chose them or set an order.
      </p>
      <ExportButtons
        name="win-chance-by-level"
        table={() => ({
          caption: about(`The chances by your level${hasEveryLevel ? "" : ` (partial: up to level ${wins.length})`}`),
          headings: ["Your level", "You win %", "Foe wins %", "Unresolved %"],
          rows: byLevel.map(({ win, lose, unresolved }, index) => [index + 1, ...[win, lose, unresolved].map(percent)]),
        })}
      />
    </Panel>
  );
}
