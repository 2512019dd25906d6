import type { GoRank } from "../../lib/go/types.js";
import { leagues } from "../../lib/go/vocabulary.js";
import type { GoLink } from "../../link/go/format.js";
import type { Scenario } from "../../link/scenario.js";

/** How side `a` stands in each league, among all 4,096 spreads. */
export function standings(link: GoLink, scenario: Scenario): (GoRank & { name: string })[] {
  const { ivs } = link.monster(scenario, "a");
  const question = { ...link.league(scenario), league: undefined, ivs, ivFloor: 0, top: 0 };
  return leagues.map(({ name, cpCap }) => ({ name, ...link.rules.rank({ ...question, cpCap }) }));
}

/** The link keys that `standings` depends on. */
export const standingKeys = /^(a$|a\.(ivs|baseStats)|levelCap)/;
