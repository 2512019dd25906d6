import { open } from "../../../lib/tuxemon/design/rules.js";
import { designLink } from "../../../link/tuxemon/design.js";
import type { Page } from "../../pages.js";
import { lazyViews } from "../../parts/lazy.js";
import { BattleView } from "../../views/battle/view.js";
import { activeData, dataNotice } from "../active-data.js";
import { creditOf } from "../credit.js";
import { designKit } from "./kit.js";

export async function openPage(): Promise<Page> {
  const rules = await open({ data: await activeData() });
  const { dex } = rules;
  const link = designLink(rules);
  const kit = designKit(link, dex);

  const view = lazyViews({ kit });
  return {
    link,
    credit: creditOf(dex),
    notice: dataNotice(),
    edition: dex.data.mod ? `${dex.data.mod}, design rules` : "Design rules",
    cards: async () =>
      (await import("../../views/cards/caps-card.js")).cardsOf(kit, { noun: "Experience", key: "experience" }),
    views: [
      { id: "battle", label: "Battle", Component: () => <BattleView kit={kit} /> },
      view("duel", "Duel", async () => (await import("../../views/duel/view.js")).DuelView),
      view("stats", "Stats", async () => (await import("./stats.js")).DesignStats),
      view("training", "Training", async () => (await import("./training.js")).DesignTraining),
      view("dex", "Dex", async () => (await import("./dex.js")).DesignDex),
      view("everyone", "Everyone", async () => (await import("../../views/everyone/view.js")).EveryoneView),
      view("lab", "Lab", async () => (await import("../lab/view.js")).LabView),
      view("mods", "Mods", async () => (await import("../mods/view.js")).ModsView),
    ],
  };
}
