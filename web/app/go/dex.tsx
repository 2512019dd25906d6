import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GoSpeciesRecord } from "../../lib/go/types.js";
import { levels, statNames, stats } from "../../lib/go/vocabulary.js";
import { choosingSpecies } from "../../link/monster.js";
import { shortStatName } from "../controls/stat-grid.js";
import type { Column } from "../controls/table.js";
import { DexList } from "../views/dex/view.js";
import type { ViewProps } from "./fields.js";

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
  const { dex } = link.rules;
  const rows = useMemo(() => {
    const topCp = (species: string): number => link.rules.stats({ species, level: levels.poweredUp }).cp;
    return dex.species.all.map((species): Row => ({ ...species, cp: topCp(species.slug) }));
  }, [link]);
  return (
    <section class="card single" aria-label="Dex">
      <DexList
        label={`species, with base stats and CP at level ${levels.poweredUp} with the best IVs. Not all can be caught.`}
        types={dex.types.all}
        rows={rows}
        columns={figures}
        filters={[]}
        opens={({ slug }, whole) => ({ ...choosingSpecies(link, whole, "a", slug), view: "stats" })}
        badge={({ isPredicted, isProvisional }) =>
          (isPredicted || isProvisional) && (
            <small class="go-caveat">{isPredicted ? "only a prediction" : "may be provisional"}</small>
          )
        }
      />
    </section>
  );
}
