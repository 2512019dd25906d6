import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatNumber } from "../../../lib/format.js";
import type { SpeciesRecord, TechniqueRecord } from "../../../lib/tuxemon/dataset.js";
import { dexIndex } from "../../../lib/tuxemon/guide/dex-facts.js";
import { noStats } from "../../../lib/tuxemon/input.js";
import type { TuxemonStats } from "../../../lib/tuxemon/types.js";
import type { Column } from "../../controls/table.js";
import { TuxemonDex } from "../dex.js";
import type { DesignKit } from "./kit.js";

export function DesignDex({ kit }: { kit: DesignKit }): JSX.Element {
  const { dex, basePower, profile } = useMemo(() => kit.link.rules({}), [kit]);
  const speciesStats = useMemo(
    () =>
      new Map(dex.species.all.map(({ slug }) => [slug, profile({ species: slug, level: 1, moves: [] }).speciesStats])),
    [kit],
  );
  const figuresOf = ({ slug }: SpeciesRecord): TuxemonStats => speciesStats.get(slug) ?? noStats;
  const power: Column<TechniqueRecord> = {
    id: "power",
    label: "Base Power",
    value: ({ slug }) => basePower(slug),
    cell: ({ slug }) => `${formatNumber(basePower(slug) * 100, 1)}%`,
  };
  return (
    <TuxemonDex {...{ kit, dex, figuresOf }} index={dexIndex(dex)} figuresLabel="Species Stats" moveColumns={[power]} />
  );
}
