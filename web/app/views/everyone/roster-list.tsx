import type { JSX } from "preact";
import { titleCase } from "../../../lib/names.js";
import type { Cell } from "../../../lib/table-text.js";
import { placing } from "../../../link/monster.js";
import type { Changes, Scenario } from "../../../link/scenario.js";
import type { Column } from "../../controls/table.js";
import { ExportButtons } from "../../parts/export-buttons.js";
import { useScenario } from "../../session/use-scenario.js";
import { DexList, type Filter } from "../dex/view.js";
import type { Kit } from "../kit.js";
import { foesNoun, partialSentence, useRosterCaption } from "./about.js";
import type { Opponent, RosterReport } from "./jobs.js";

interface Props<Row> {
  kit: Kit;
  report: RosterReport;
  rows: readonly Row[];
  columns: readonly Column<Row>[];
  filters: readonly Filter<Row>[];
  /** What tapping a row changes, beyond the opponent. */
  opens(row: Row, whole: Scenario): Changes;
  headings: readonly string[];
  cells(row: Row): Cell[];
}

/** The notes that hold for every row. */
export const sharedNotes = (rows: readonly Opponent[]): string[] =>
  rows[0]?.notes.filter((note) => rows.every(({ notes }) => notes.includes(note))) ?? [];

/** The roster's rows: searched, filtered, sorted and exported, each opening its own battle. */
export function RosterList<Row extends Opponent>(props: Props<Row>): JSX.Element {
  const { kit, report, rows, columns, filters, opens, headings, cells } = props;
  const { scenario } = useScenario();
  const caption = useRosterCaption(kit, report);
  const shared = sharedNotes(rows);
  const isPartial = partialSentence(report) !== undefined;
  const ownNotes = (row: Row): string[] => row.notes.filter((note) => !shared.includes(note));
  const hasOwnNotes = rows.some((row) => ownNotes(row).length > 0);
  const notesColumn: Column<Row> = {
    id: "notes",
    label: "Notes",
    wide: true,
    value: (row) => ownNotes(row).length,
    cell: (row) => <span title={ownNotes(row).join("\n")}>{ownNotes(row).length || "–"}</span>,
  };
  const noun = foesNoun(report);
  const basis = report.about ? [titleCase(report.about.basis)] : [];
  const weightColumns = basis.map(
    (label): Column<Row> => ({ id: "weight", label, value: (row) => row.weight ?? 0, cell: (row) => row.standing }),
  );
  const facing = (row: Row, whole: Scenario): Changes => ({
    ...placing(kit.link, whole, "b", kit.link.fromApi({ species: row.slug, ...row.monster, level: report.level })),
    ...opens(row, whole),
  });
  const exported = (row: Row): Cell[] => [
    row.name,
    row.types.map(titleCase).join(" / "),
    report.level,
    ...basis.map(() => row.standing ?? ""),
    ...cells(row),
    ownNotes(row).join(" "),
  ];
  return (
    <DexList
      {...{ rows, filters }}
      types={kit.link.rules(scenario).dex.types.all}
      label={isPartial ? `${noun} faced so far` : noun}
      columns={[...weightColumns, ...columns, ...(hasOwnNotes ? [notesColumn] : [])]}
      opens={facing}
      footer={(found) => (
        <>
          <p class="hint">
            Tap a {report.about ? "set" : "species"} to open that battle{hasOwnNotes && " and read its notes"}.
          </p>
          <ExportButtons
            name={`everyone-${report.kind}${isPartial ? "-partial" : ""}`}
            table={() => ({
              caption: caption(found.length < rows.length && `Filtered to ${found.length} of ${rows.length} ${noun}`),
              headings: ["Foe", "Types", "Level", ...basis, ...headings, "Notes"],
              rows: found.map(exported),
            })}
          />
        </>
      )}
    />
  );
}
