import { open } from "../../../lib/tuxemon/game/rules.js";
import { gameLink } from "../../../link/tuxemon/game.js";
import type { Page } from "../../pages.js";
import { lazyViews } from "../../parts/lazy.js";
import { BattleView } from "../../views/battle/view.js";
import { activeData, dataNotice } from "../active-data.js";
import { creditOf } from "../credit.js";
import { gameKit } from "./kit.js";

export async function openPage(): Promise<Page> {
  const rules = await open({ data: await activeData() });
  const link = gameLink(rules);
  const kit = gameKit(link, rules.dex);
  const view = lazyViews({ kit });
  return {
    link,
    notice: dataNotice(),
    credit: creditOf(rules.dex),
    edition: rules.dex.data.mod ?? "Tuxemon",
    cards: async () =>
      (await import("../../views/cards/caps-card.js")).cardsOf(kit, { noun: "training points", key: "training" }),
    views: [
      { id: "battle", label: "Battle", Component: () => <BattleView kit={kit} /> },
      view("duel", "Duel", async () => (await import("../../views/duel/view.js")).DuelView),
      view("stats", "Stats", async () => (await import("./stats.js")).GameStats),
      view("training", "Training", async () => (await import("./training.js")).GameTraining),
      view("dex", "Dex", async () => (await import("./dex.js")).GameDex),
      view("everyone", "Everyone", async () => (await import("../../views/everyone/view.js")).EveryoneView),
      view("party", "Party", async () => (await import("../party/view.js")).PartyView),
      view("capture", "Capture", async () => (await import("./capture.js")).CaptureView),
      view("ivs", "IV finder", async () => (await import("./iv-finder.js")).IvFinderView),
      view("lab", "Lab", async () => (await import("../lab/view.js")).LabView),
      view("mods", "Mods", async () => (await import("../mods/view.js")).ModsView),
    ],
  };
}
