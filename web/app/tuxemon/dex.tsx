import type { JSX } from "preact";
import { titleCase } from "../../lib/names.js";
import type { SpeciesRecord, TechniqueRecord } from "../../lib/tuxemon/dataset.js";
import type { Dex } from "../../lib/tuxemon/dex.js";
import type { TuxemonStats } from "../../lib/tuxemon/types.js";
import { statNames, stats } from "../../lib/tuxemon/vocabulary.js";
import { shortStatName } from "../controls/stat-grid.js";
import type { Column } from "../controls/table.js";
import { DexList, DexView, openingMove, openingSpecies } from "../views/dex/view.js";
import type { Kit } from "../views/kit.js";
import { rangeChoices } from "./fields.js";

interface Props {
  kit: Kit;
  dex: Dex;
  /** The six figures that the rule set has for a species, and what they are. */
  figuresOf(species: SpeciesRecord): TuxemonStats;
  figuresLabel: string;
  moveColumns: Column<TechniqueRecord>[];
}

export function TuxemonDex({ kit, dex, figuresOf, figuresLabel, moveColumns }: Props): JSX.Element {
  const speciesColumns: Column<SpeciesRecord>[] = [
    { id: "number", label: "No.", wide: true, value: ({ number }) => number, cell: ({ number }) => number || "–" },
    { id: "shape", label: "Shape", wide: true, value: ({ shape }) => dex.shapes.nameOf(shape) },
    ...stats.map((stat) => ({
      id: stat,
      label: statNames[stat],
      short: shortStatName(statNames[stat]),
      value: (species: SpeciesRecord) => figuresOf(species)[stat],
    })),
  ];
  const species = (
    <DexList
      key="species"
      types={dex.types.all}
      label={`species, with their ${figuresLabel}`}
      rows={dex.species.all}
      columns={speciesColumns}
      filters={[{ id: "shape", label: "Shape", options: dex.shapes.all, valuesOf: ({ shape }) => [shape] }]}
      opens={({ slug }, whole) => openingSpecies(kit, whole, slug)}
    />
  );
  const moves = (
    <DexList
      key="moves"
      types={dex.types.all}
      label="techniques"
      rows={dex.moves.all}
      columns={[{ id: "range", label: "Range", value: ({ range }) => titleCase(range) }, ...moveColumns]}
      filters={[{ id: "range", label: "Range", options: rangeChoices, valuesOf: ({ range }) => [range] }]}
      opens={({ slug }, whole) => openingMove(kit, whole, slug)}
    />
  );
  return <DexView {...{ kit, species, moves }} />;
}
