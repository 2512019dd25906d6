import { load } from "../../../lib/registry.js";
import { gameLink } from "../../../link/tuxemon/game.js";
import { reachingTeams } from "../../saved/team-hooks.js";
import type { Page } from "../../session/page.js";
import { activeData } from "../active-data.js";
import { creditOf } from "../credit.js";
import { dataInUse } from "../data-in-use.js";
import { gameKit } from "./kit.js";

export async function openPage(): Promise<Page> {
  const rules = await load("tuxemon", { data: await activeData(), lazy: true });
  const link = gameLink(rules);
  return {
    link,
    ...reachingTeams(link, () => import("../party/teams.js")),
    props: { kit: gameKit(link, rules.dex) },
    ...dataInUse(rules.dex.data),
    credit: creditOf(rules.dex),
    edition: rules.dex.data.mod ?? "Tuxemon",
  };
}
