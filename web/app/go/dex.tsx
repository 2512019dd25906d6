import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatNumber } from "../../lib/format.js";
import type { GoMoveRecord, GoMoveUse } from "../../lib/go/move-types.js";
import { formatDataDate, formatEnergy } from "../../lib/go/move-words.js";
import type { GoSpeciesRecord } from "../../lib/go/types.js";
import { levels, statNames, stats } from "../../lib/go/vocabulary.js";
import type { Catalogue, Named } from "../../lib/names.js";
import { choices, Segments, SelectField } from "../controls/fields.js";
import { shortStatName } from "../controls/stat-grid.js";
import type { Column } from "../controls/table.js";
import { styledWith } from "../parts/styled.js";
import { useScenario } from "../session/use-scenario.js";
import { DexList } from "../views/dex/view.js";
import css from "./dex.css?inline";
import { MoveEntry, SpeciesEntry } from "./dex-entries.js";
import type { ViewProps } from "./fields.js";

type SpeciesRow = GoSpeciesRecord & { cp: number };
type MoveRow = GoMoveRecord & { types: string[] };
type Props = ViewProps & { use: GoMoveUse };

const speciesColumns: Column<SpeciesRow>[] = [
  { id: "number", label: "No.", wide: true, value: ({ number }) => number },
  ...stats.map((stat) => ({
    id: stat,
    label: statNames[stat],
    short: shortStatName(statNames[stat]),
    value: ({ baseStats }: SpeciesRow) => baseStats[stat],
  })),
  { id: "cp", label: "Top CP", value: ({ cp }) => cp },
];

const moveColumns = (use: GoMoveUse): Column<MoveRow>[] => [
  { id: "power", label: "Power", value: (move) => move[use].power },
  { id: "energy", label: "Energy", value: (move) => move[use].energy, cell: (move) => formatEnergy(move, use) },
  use === "raid"
    ? { id: "length", label: "Seconds", short: "Secs", value: ({ raid }) => raid.seconds }
    : {
        id: "length",
        label: "Turns",
        value: ({ isFast, trainer }) => (isFast ? trainer.turns : 0),
        cell: ({ isFast, trainer }) => (isFast ? formatNumber(trainer.turns) : "–"),
      },
];

const kinds = choices({ fast: "Fast", charged: "Charged" });
const raids = choices({ raid: "Raids" });
const parts = choices({ species: "Species", moves: "Moves" });

const UseField = (): JSX.Element => (
  <SelectField name="filter.battle" label="Moves in" options={raids} none="Leagues" />
);

/** The row that the link's `entry` opens, and how a tap changes that. */
function useOpenRow<Row extends Named>(
  rows: readonly Row[],
  catalogue: Catalogue<Named>,
  detailsOf: (row: Row) => ComponentChildren,
) {
  const slug = catalogue.find(useScenario().text("entry"))?.slug;
  const row = rows.find((each) => each.slug === slug);
  return {
    rows,
    opened: row ? { row, details: detailsOf(row) } : null,
    opens: (tapped: Row) => ({ entry: tapped === row ? undefined : tapped.slug }),
  };
}

function SpeciesList({ link, use }: Props): JSX.Element {
  const { dex } = link.rules;
  const rows = useMemo(() => {
    const topCp = (species: string): number => link.rules.stats({ species, level: levels.poweredUp }).cp;
    return dex.species.all.map((species): SpeciesRow => ({ ...species, cp: topCp(species.slug) }));
  }, [link]);
  return (
    <DexList
      {...useOpenRow(rows, dex.species, (species) => <SpeciesEntry {...{ link, species, use }} />)}
      label={`species, with base stats and CP at level ${levels.poweredUp} with the best IVs. Not all can be caught.`}
      types={dex.types.all}
      columns={speciesColumns}
      filters={[]}
      badge={({ isPredicted, isProvisional }) =>
        (isPredicted || isProvisional) && (
          <small class="go-caveat">{isPredicted ? "only a prediction" : "may be provisional"}</small>
        )
      }
    >
      <UseField />
    </DexList>
  );
}

function MoveList({ link, use }: Props): JSX.Element {
  const { dex } = link.rules;
  const rows = useMemo(() => dex.moves.all.map((move): MoveRow => ({ ...move, types: [move.type] })), [link]);
  return (
    <DexList
      {...useOpenRow(rows, dex.moves, (move) => <MoveEntry {...{ link, move }} />)}
      label={`moves, as of ${formatDataDate(dex.date)}`}
      types={dex.types.all}
      columns={moveColumns(use)}
      filters={[{ id: "kind", label: "Kind", options: kinds, valuesOf: ({ isFast }) => [isFast ? "fast" : "charged"] }]}
    >
      <UseField />
    </DexList>
  );
}

function Dex({ link }: ViewProps): JSX.Element {
  const { text } = useScenario();
  const List = text("dex") === "moves" ? MoveList : SpeciesList;
  return (
    <section class={List === MoveList ? "card single go-move-dex" : "card single"} aria-label="Dex">
      <Segments
        name="dex"
        label="Part of the dex"
        options={parts}
        clears={["search", "sort", "entry", "filter.kind"]}
      />
      <List link={link} use={text("filter.battle") === "raid" ? "raid" : "trainer"} />
    </section>
  );
}

export const DexView = styledWith(css)(Dex);
