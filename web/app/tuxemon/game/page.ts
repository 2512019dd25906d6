import { nameKey } from "../../../lib/names.js";
import { load } from "../../../lib/registry.js";
import type { Scenario } from "../../../link/scenario.js";
import { gameLink } from "../../../link/tuxemon/game.js";
import { reachingTeams } from "../../saved/team-hooks.js";
import type { Page } from "../../session/page.js";
import { activeData } from "../active-data.js";
import { creditOf } from "../credit.js";
import { dataInUse } from "../data-in-use.js";
import { gameKit } from "./kit.js";

/** Whether a link has a view that needs the world, or any of their keys, however spelled. Their format is then fetched. */
const asksForWorld = (link: Scenario): boolean =>
  Object.entries(link).some((pair) =>
    /^(view=(challenge|trainer|place)|place|trainer|route|wild|party\d|bag|goal|lead|foeivs|now)/.test(
      pair.map(nameKey).join("="),
    ),
  );

export async function openPage(asked: Scenario): Promise<Page> {
  const rules = await load("tuxemon", { data: await activeData(), lazy: true });
  const world = asksForWorld(asked) ? await import("../../../link/tuxemon/guide-world.js") : undefined;
  const link = world ? world.withWorld(gameLink(rules)) : gameLink(rules);
  const data = dataInUse(rules.dex.data);
  return {
    link,
    ...reachingTeams(link, () => import("../party/teams.js")),
    props: { kit: gameKit(link, rules.dex) },
    ...data,
    isFor: (other) => data.isFor?.(other) !== false && (Boolean(world) || !asksForWorld(other)),
    credit: creditOf(rules.dex),
    edition: rules.dex.data.mod ?? "Tuxemon",
  };
}
