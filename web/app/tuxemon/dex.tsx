import type { FunctionComponent, JSX } from "preact";
import { titleCase } from "../../lib/names.js";
import type { SpeciesRecord, TechniqueRecord } from "../../lib/tuxemon/dataset.js";
import type { Dex } from "../../lib/tuxemon/dex.js";
import type { GuideMatch } from "../../lib/tuxemon/guide/types.js";
import type { TuxemonStats } from "../../lib/tuxemon/types.js";
import { statNames, stats } from "../../lib/tuxemon/vocabulary.js";
import { shortStatName } from "../controls/stat-grid.js";
import type { Column } from "../controls/table.js";
import { DexList, DexView } from "../views/dex/view.js";
import type { Kit } from "../views/kit.js";
import { rangeChoices } from "./fields.js";
import { AlsoFound } from "./guide/index-parts.js";
import { opening } from "./guide/links.js";
import { withGuideStyles } from "./guide/parts.js";

interface Props {
  kit: Kit;
  dex: Dex;
  /** The six figures that the rule set has for a species, and what they are. */
  figuresOf(species: SpeciesRecord): TuxemonStats;
  figuresLabel: string;
  moveColumns: Column<TechniqueRecord>[];
  /** Every entry of the guide, so that a list's search finds those of other kinds too. */
  index: GuideMatch[];
  places?: JSX.Element;
}

function Index({ kit, dex, index, places, figuresOf, figuresLabel, moveColumns }: Props): JSX.Element {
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
      opens={({ slug }, whole) => opening(kit.link, whole, { kind: "species", slug })}
      footer={() => <AlsoFound index={index} besides="species" />}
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
      opens={({ slug }, whole) => opening(kit.link, whole, { kind: "technique", slug })}
      footer={() => <AlsoFound index={index} besides="technique" />}
    />
  );
  return <DexView {...{ kit, species, moves, places }} />;
}

export const TuxemonDex: FunctionComponent<Props> = withGuideStyles(Index);
