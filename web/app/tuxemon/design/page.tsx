import { formatNumber } from "../../../lib/format.js";
import { designLink } from "../../../lib/tuxemon/design/link.js";
import { designRules } from "../../../lib/tuxemon/design/rules.js";
import { loadEngine } from "../../../lib/tuxemon/engine.js";
import type { Page } from "../../pages.js";
import { lazy } from "../../parts/lazy.js";
import { BattleView } from "../../views/battle/view.js";
import { activeData, dataNotice } from "../active-data.js";
import { creditOf } from "../credit.js";
import { TuxemonDex } from "../dex.js";
import { designKit } from "./kit.js";
import { DesignStats } from "./stats.js";
import { DesignTraining } from "./training.js";

const ModsView = lazy(async () => (await import("../mods/view.js")).ModsView);

export async function openPage(): Promise<Page> {
  const rules = designRules(await loadEngine(await activeData()), {});
  const { dex } = rules;
  const link = designLink(rules);
  const kit = designKit(link, dex);

  const speciesStats = new Map<string, ReturnType<typeof rules.stats>>();
  const figuresOf = ({ slug }: { slug: string }): ReturnType<typeof rules.stats> => {
    const figures = speciesStats.get(slug) ?? rules.profile({ species: slug, level: 1, moves: [] }).speciesStats;
    speciesStats.set(slug, figures);
    return figures;
  };
  const basePower = {
    id: "power",
    label: "Base Power",
    value: ({ slug }: { slug: string }) => rules.basePower(slug),
    cell: ({ slug }: { slug: string }) => `${formatNumber(rules.basePower(slug) * 100, 1)}%`,
  };

  return {
    link,
    credit: creditOf(dex),
    notice: dataNotice(),
    views: [
      { id: "battle", label: "Battle", Component: () => <BattleView kit={kit} /> },
      { id: "stats", label: "Stats", Component: () => <DesignStats kit={kit} /> },
      { id: "training", label: "Training", Component: () => <DesignTraining kit={kit} /> },
      {
        id: "dex",
        label: "Dex",
        Component: () => (
          <TuxemonDex {...{ kit, dex, figuresOf }} figuresLabel="Species Stats" moveColumns={[basePower]} />
        ),
      },
      { id: "mods", label: "Mods", Component: ModsView },
    ],
  };
}
