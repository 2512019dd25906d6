import type { JSX } from "preact";
import { nameKey } from "../../../lib/names.js";
import { type Column, sorted, Table } from "../../controls/table.js";
import { ExportButtons } from "../../parts/export-buttons.js";
import { useScenario } from "../../session/use-scenario.js";
import type { Kit } from "../kit.js";
import { foesNoun, useRosterCaption } from "./about.js";
import type { AttackEntry, RosterReport } from "./jobs.js";
import { firstOf, type Part, Summary } from "./parts.js";

/** How many species the best-placed move hits for more than, just or less than plain damage. */
const tally = (rows: readonly AttackEntry[]): Record<"strong" | "neutral" | "resisted", number> => ({
  strong: rows.filter(({ coverage }) => coverage > 1).length,
  neutral: rows.filter(({ coverage }) => coverage === 1).length,
  resisted: rows.filter(({ coverage }) => coverage < 1).length,
});

interface Props {
  kit: Kit;
  report: RosterReport;
  rows: readonly AttackEntry[];
}

function CoverageTable({ kit, report, rows }: Props): JSX.Element {
  const caption = useRosterCaption(kit, report);
  const { scenario, text, edit } = useScenario();
  const byType = kit.link.rules(scenario).dex.types.all.map((type) => ({
    ...type,
    ...tally(rows.filter(({ types }) => types.some((each) => nameKey(each) === nameKey(type.slug)))),
  }));
  const list = (type: string): void =>
    edit({ everyone: "attack", "filter.type": type, search: undefined, sort: undefined });
  const columns: Column<(typeof byType)[number]>[] = [
    {
      id: "name",
      label: "Type",
      value: ({ name }) => name,
      cell: ({ slug, name }) => (
        <button type="button" class="row-link" onClick={() => list(slug)}>
          <span>{name}</span>
        </button>
      ),
    },
    { id: "strong", label: "Strong", value: ({ strong }) => strong },
    { id: "neutral", label: "Neutral", value: ({ neutral }) => neutral },
    { id: "resisted", label: "Resisted", value: ({ resisted }) => resisted },
  ];
  return (
    <>
      <p class="hint">
        The {foesNoun(report)} of each type, by the best multiplier of any {kit.moveWord.toLowerCase()} that damages
        them. One with two types counts under both. Tap a type to list them.
      </p>
      <Table label="Type coverage" columns={columns} rows={byType} />
      <ExportButtons
        name="type-coverage"
        table={() => ({
          caption: caption(`The ${foesNoun(report)} of each type are counted by your best multiplier against them`),
          headings: columns.map(({ label }) => label),
          rows: sorted(byType, columns, text("sort")).map((row) => columns.map(({ value }) => value(row))),
        })}
      />
    </>
  );
}

export function coveragePart(kit: Kit, report: RosterReport, rows: readonly AttackEntry[]): Part {
  const { strong, neutral, resisted } = tally(rows);
  const walls = rows.filter(({ coverage }) => coverage < 1).sort((a, b) => a.mean / a.maxHp - b.mean / b.maxHp);
  return {
    answer: (
      <Summary
        report={report}
        counted={rows.filter(({ coverage }) => coverage > 1)}
        words="are weak to you"
        shares={[
          [strong, "a", "Strong"],
          [neutral, "muted", "Neutral"],
          [resisted, "b", "Resisted"],
        ]}
        leaders={firstOf("Hardest to hurt", walls)}
      />
    ),
    table: <CoverageTable {...{ kit, report, rows }} />,
  };
}
