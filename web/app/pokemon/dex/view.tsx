import type { ComponentChildren, JSX } from "preact";
import { formatChance, formatSigned } from "../../../lib/format.js";
import { type Catalogue, type Named, titleCase } from "../../../lib/names.js";
import type { PokemonMoveRecord, PokemonSpeciesRecord } from "../../../lib/pokemon/records.js";
import { statNames, stats } from "../../../lib/pokemon/vocabulary.js";
import { powerRangeOf } from "../../../link/pokemon/format.js";
import type { Changes } from "../../../link/scenario.js";
import { InputField } from "../../controls/fields.js";
import { shortStatName } from "../../controls/stat-grid.js";
import type { Column, Opened } from "../../controls/table.js";
import { useScenario } from "../../session/use-scenario.js";
import { DexList, DexView } from "../../views/dex/view.js";
import { categoryChoices } from "../battle/invented-fields.js";
import type { PokemonKit } from "../kit.js";
import { baseStatsIn } from "./entry-facts.js";
import { MoveDetails } from "./move-details.js";
import { SpeciesDetails } from "./species-details.js";

const speciesColumns: Column<PokemonSpeciesRecord>[] = [
  { id: "number", label: "No.", wide: true, value: ({ number }) => number, cell: ({ number }) => number || "–" },
  ...stats.map((stat) => ({
    id: stat,
    label: statNames[stat],
    short: shortStatName(statNames[stat]),
    value: ({ baseStats }: PokemonSpeciesRecord) => baseStats[stat],
  })),
  { id: "total", label: "Total", value: ({ baseStats }) => stats.reduce((sum, stat) => sum + baseStats[stat], 0) },
];

/** Generation 1 has one Special stat. */
const firstSpeciesColumns = speciesColumns.flatMap((column): Column<PokemonSpeciesRecord>[] => {
  if (column.id === "spa") return [{ ...column, label: "Special", short: "Spc" }];
  if (column.id !== "total") return column.id === "spd" ? [] : [column];
  return [{ ...column, value: ({ baseStats }) => baseStatsIn(1, baseStats).reduce((sum, [, each]) => sum + each, 0) }];
});

const moveColumns: Column<PokemonMoveRecord>[] = [
  { id: "category", label: "Category", short: "Cat", value: ({ category }) => titleCase(category) },
  { id: "power", label: "Power", value: ({ power }) => power, cell: ({ power }) => power || "–" },
  {
    id: "accuracy",
    label: "Accuracy",
    short: "Acc",
    // Never missing is better than 100%.
    value: ({ accuracy }) => accuracy ?? 2,
    cell: ({ accuracy }) => (accuracy === undefined ? "–" : formatChance(accuracy)),
  },
  { id: "pp", label: "PP", value: ({ pp }) => pp },
  {
    id: "priority",
    label: "Priority",
    value: ({ priority }) => priority,
    cell: ({ priority }) => (priority ? formatSigned(priority) : 0),
  },
];

/** The row that the link's `entry` opens, and how a tap changes that. */
function useOpenRow<Row extends Named>(
  catalogue: Catalogue<Row>,
  detailsOf: (row: Row) => ComponentChildren,
): { rows: readonly Row[]; opened: Opened<Row> | null; opens(row: Row): Changes } {
  const row = catalogue.find(useScenario().text("entry"));
  return {
    rows: catalogue.all,
    opened: row ? { row, details: detailsOf(row) } : null,
    opens: (tapped) => ({ entry: tapped === row ? undefined : tapped.slug }),
  };
}

function SpeciesList({ kit }: { kit: PokemonKit }): JSX.Element {
  const { dex } = kit.link.rules(useScenario().scenario);
  const rows = useOpenRow(dex.species, (species) => <SpeciesDetails key={species.slug} {...{ kit, species }} />);
  return (
    <DexList
      {...rows}
      types={dex.types.all}
      label="species, with their base stats"
      columns={dex.generation === 1 ? firstSpeciesColumns : speciesColumns}
      filters={
        dex.abilities.all.length === 0
          ? []
          : [{ id: "ability", label: "Ability", options: dex.abilities.all, valuesOf: ({ abilities }) => abilities }]
      }
    />
  );
}

function MoveBrowser({ kit }: { kit: PokemonKit }): JSX.Element {
  const { scenario } = useScenario();
  const { dex } = kit.link.rules(scenario);
  const rows = useOpenRow(dex.moves, (move) => <MoveDetails {...{ kit, move }} />);
  const { minPower, maxPower } = powerRangeOf(scenario);
  return (
    <DexList
      {...rows}
      types={dex.types.all}
      label="moves"
      columns={moveColumns}
      filters={[
        { id: "category", label: "Category", options: categoryChoices, valuesOf: ({ category }) => [category] },
      ]}
      keeps={({ power }) => power >= minPower && power <= maxPower}
    >
      <InputField name="filter.minPower" label="Power from" placeholder="Any" />
      <InputField name="filter.maxPower" label="Power up to" placeholder="Any" />
    </DexList>
  );
}

export function PokemonDexView({ kit }: { kit: PokemonKit }): JSX.Element {
  return (
    <div class="pokemon-dex">
      <DexView kit={kit} species={<SpeciesList kit={kit} />} moves={<MoveBrowser kit={kit} />} />
    </div>
  );
}
