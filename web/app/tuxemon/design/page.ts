import { load } from "../../../lib/registry.js";
import { designLink } from "../../../link/tuxemon/design.js";
import { reachingTeams } from "../../saved/team-hooks.js";
import type { Page } from "../../session/page.js";
import { activeData } from "../active-data.js";
import { creditOf } from "../credit.js";
import { dataInUse } from "../data-in-use.js";
import { designKit } from "./kit.js";

export async function openPage(): Promise<Page> {
  const rules = await load("tuxemon-design", { data: await activeData(), lazy: true });
  const { dex } = rules;
  const link = designLink(rules);
  return {
    link,
    ...reachingTeams(link, () => import("../party/teams.js")),
    props: { kit: designKit(link, dex) },
    credit: creditOf(dex),
    ...dataInUse(dex.data),
    edition: dex.data.mod ? `${dex.data.mod}, design rules` : "Design rules",
  };
}
