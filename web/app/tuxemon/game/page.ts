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

/** Whether a link has the `challenge` view or any of its keys, however spelled. Its format is then fetched too. */
const asksForChallenge = (link: Scenario): boolean =>
  Object.entries(link).some((pair) =>
    /^(view=challenge|trainer|route|wild|party\d|bag|goal|lead|foeivs|now)/.test(pair.map(nameKey).join("=")),
  );

export async function openPage(asked: Scenario): Promise<Page> {
  const rules = await load("tuxemon", { data: await activeData(), lazy: true });
  const challenge = asksForChallenge(asked) ? await import("../../../link/tuxemon/challenge.js") : undefined;
  const link = challenge ? challenge.withChallenge(gameLink(rules)) : gameLink(rules);
  const data = dataInUse(rules.dex.data);
  return {
    link,
    ...reachingTeams(link, () => import("../party/teams.js")),
    props: { kit: gameKit(link, rules.dex) },
    ...data,
    isFor: (other) => data.isFor?.(other) !== false && (Boolean(challenge) || !asksForChallenge(other)),
    credit: creditOf(rules.dex),
    edition: rules.dex.data.mod ?? "Tuxemon",
  };
}
