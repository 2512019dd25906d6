import type { ComponentChildren, JSX } from "preact";
import { formatRange } from "../../../lib/format.js";
import { nameKey } from "../../../lib/names.js";
import { type Cell, type LabTable, missing } from "../../../lib/tuxemon/lab/report.js";
import { Panel } from "../../controls/panels.js";
import { type Column, sorted, Table } from "../../controls/table.js";
import { ExportButtons } from "../../parts/export-buttons.js";
import { useScenario } from "../../session/use-scenario.js";
import { useCaption } from "../../views/caption.js";

interface Props {
  table: LabTable;
  /** What was studied, for the exports. */
  about?: string;
  /** Whether the page's divisor has no bearing on it. */
  hasOwnDivisor?: boolean;
  /** Stands above the table. */
  children?: ComponentChildren;
}

function Exports({ table, about, hasOwnDivisor }: Props): JSX.Element {
  const caption = useCaption(hasOwnDivisor ? ["damageDivisor"] : []);
  return (
    <ExportButtons
      name={table.title.toLowerCase().replaceAll(" ", "-")}
      table={() => ({ ...table, caption: caption(table.title, about) })}
    />
  );
}

/** A phone has room for four columns, so these are left to the exports. */
const exportedOnly = (headings: readonly string[]): string[] => [
  "Median",
  "Unresolved %",
  "At least %",
  "At most %",
  ...(headings.includes("At least %") ? ["Base %"] : []),
  ...(headings.includes("Place") || headings.includes("Change") ? ["Fights"] : []),
  ...(headings.includes("Base game") ? ["2–4 turns %"] : []),
];

function sortValue(heading: string, cell: Cell): Cell {
  if (heading === "Place") return Number.parseInt(String(cell), 10);
  return cell === missing ? -Infinity : cell;
}

/** A win rate over its range, on a track from 0 to 100% with a tick at a half. */
function RangeCell({ figures: [rate, least, most] }: { figures: number[] }): JSX.Element {
  const [from, to] = [Math.floor(least ?? 0), Math.ceil(most ?? 100)];
  return (
    <span class="win-range" style={{ "--least": `${least}%`, "--most": `${most}%`, "--rate": `${rate}%` }}>
      <strong>{rate?.toFixed(1)}</strong> {least !== most && <small>({formatRange(from, to)})</small>}
    </span>
  );
}

export function Listing({ table, children, ...exported }: Props): JSX.Element {
  const order = useScenario().text("lab.sort");
  const columns = table.headings.map(
    (label, index): Column<Cell[]> => ({
      id: nameKey(label),
      label,
      value: (row) => sortValue(label, row[index] ?? ""),
      cell: (row) => (label === "Win %" ? <RangeCell figures={row.slice(index) as number[]} /> : row[index]),
    }),
  );
  const shown = columns.filter(({ label }) => !exportedOnly(table.headings).includes(label));
  return (
    <Panel title={table.title}>
      {children}
      {table.rows.length > 0 && (
        <>
          <Table label={table.title} columns={shown} rows={table.rows} sortKey="lab.sort" pageSize={20} />
          <Exports {...exported} table={{ ...table, rows: [...sorted(table.rows, shown, order)] }} />
        </>
      )}
    </Panel>
  );
}

function HeatCell({ percent }: { percent: Cell }): JSX.Element {
  const lead = typeof percent === "number" ? percent - 50 : 0;
  const tone = lead > 0 ? "good" : lead < 0 ? "bad" : undefined;
  return (
    <td data-tone={tone} style={{ "--strength": `${Math.abs(lead) * 0.9}%` }}>
      {percent}
    </td>
  );
}

export function HeatMap({ table, about }: Props): JSX.Element {
  return (
    <Panel title={table.title}>
      <table class="matrix heat-map">
        <caption>The row’s win rate against the column, in percent. A dash: they have not met.</caption>
        <thead>
          <tr>
            <td />
            {table.headings.slice(1).map((name) => (
              <th key={name} scope="col">
                <span>{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((percent, index) => (
                <HeatCell key={index} percent={percent} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <Exports table={table} about={`The row’s win rate against the column, in percent. ${about}`} />
    </Panel>
  );
}
