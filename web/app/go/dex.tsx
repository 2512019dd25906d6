import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GoSpeciesRecord } from "../../lib/go/types.js";
import { levels, statNames, stats } from "../../lib/go/vocabulary.js";
import { InputField, SelectField } from "../parts/fields.js";
import { search } from "../parts/picker.js";
import { shortStatName } from "../parts/stat-grid.js";
import { type Column, Table } from "../parts/table.js";
import { TypeChips } from "../parts/type-chips.js";
import { useScenario } from "../shell/use-scenario.js";
import { choosingSpecies, type ViewProps } from "./fields.js";

type Row = GoSpeciesRecord & { cp: number };

const figures: Column<Row>[] = [
  { id: "number", label: "No.", wide: true, value: ({ number }) => number },
  ...stats.map((stat) => ({
    id: stat,
    label: statNames[stat],
    short: shortStatName(statNames[stat]),
    value: ({ baseStats }: Row) => baseStats[stat],
  })),
  { id: "cp", label: "Top CP", value: ({ cp }) => cp },
];

export function DexView({ link }: ViewProps): JSX.Element {
  const { text, edit } = useScenario();
  const { dex } = link.rules;
  const rows = useMemo(() => {
    const topCp = (species: string): number => link.rules.stats({ species, level: levels.poweredUp }).cp;
    return dex.species.all.map((species): Row => ({ ...species, cp: topCp(species.slug) }));
  }, [link]);
  const wanted = text("filter.type");
  const found = search(
    rows.filter(({ types }) => !wanted || types.some((type) => type === wanted)),
    text("search"),
  );
  const name: Column<Row> = {
    id: "name",
    label: "Name",
    value: (row) => row.name,
    cell: (row) => (
      <button
        type="button"
        class="row-link"
        onClick={() => edit({ ...choosingSpecies("a", row.slug), view: "stats", sort: undefined })}
      >
        <span>{row.name}</span> <TypeChips types={row.types} />
        {row.isPredicted && <small class="go-caveat">only a prediction</small>}
        {row.isProvisional && <small class="go-caveat">may be provisional</small>}
      </button>
    ),
  };
  return (
    <section class="card single" aria-label="Dex">
      <div class="fields filters">
        <InputField name="search" label="Search" keypad="search" />
        <SelectField name="filter.type" label="Type" options={dex.types.all} none="Any" />
      </div>
      <p class="hint" role="status">
        {found.length} of {rows.length} species, with their base stats and their CP at level {levels.poweredUp} with the
        best IVs. Not all can be caught.
      </p>
      <Table label="Species" columns={[name, ...figures]} rows={found} />
    </section>
  );
}
