import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatChance, formatSigned } from "../../../lib/format.js";
import type { SpeciesRecord, TechniqueRecord } from "../../../lib/tuxemon/dataset.js";
import { guideIndex } from "../../../lib/tuxemon/guide/search.js";
import { noStats } from "../../../lib/tuxemon/input.js";
import type { TuxemonStats } from "../../../lib/tuxemon/types.js";
import { worldOf } from "../../../lib/tuxemon/world/dex.js";
import type { Column } from "../../controls/table.js";
import { useScenario } from "../../session/use-scenario.js";
import { TuxemonDex } from "../dex.js";
import { PlaceList } from "../guide/index-parts.js";
import type { GameKit } from "./kit.js";

const moveColumns: Column<TechniqueRecord>[] = [
  { id: "power", label: "Power", value: ({ power }) => power },
  {
    id: "accuracy",
    label: "Accuracy",
    short: "Acc",
    value: ({ accuracy }) => accuracy,
    cell: ({ accuracy }) => formatChance(accuracy),
  },
  {
    id: "potency",
    label: "Potency",
    wide: true,
    value: ({ potency }) => potency,
    cell: ({ potency }) => formatChance(potency),
  },
  { id: "recharge", label: "Recharge", short: "Rech", value: ({ recharge }) => recharge },
  { id: "speed", label: "Speed", value: ({ speed }) => speed, cell: ({ speed }) => (speed ? formatSigned(speed) : 0) },
];

export function GameDex({ kit }: { kit: GameKit }): JSX.Element {
  const { dex } = kit.link.rules(useScenario().scenario);
  const figuresOf = ({ shape }: SpeciesRecord): TuxemonStats => dex.shapes.find(shape)?.stats ?? noStats;
  const index = useMemo(() => guideIndex(dex), [dex]);
  const places = <PlaceList world={worldOf(dex)} index={index} />;
  return <TuxemonDex {...{ kit, dex, index, places, figuresOf, moveColumns }} figuresLabel="shapes’ figures" />;
}
