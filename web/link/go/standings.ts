import type { GoStandingsInput } from "../../lib/go/standing-types.js";
import type { GoFit } from "../../lib/go/types.js";
import { mainLeagues } from "../../lib/go/vocabulary.js";
import { readGroup } from "../keys.js";
import type { Scenario } from "../scenario.js";
import { type GoLink, hasReading } from "./format.js";

/** Whether the IVs of side `a` are those of a spread that fits what was read off its screen. */
export function isAmongFits(link: GoLink, scenario: Scenario): boolean {
  const { ivs } = link.rules.profile(link.monster(scenario, "a"));
  const reading = link.reading(scenario);
  const agrees = Object.entries(reading.ivs ?? {}).every(([stat, iv]) => ivs[stat as keyof GoFit["ivs"]] === iv);
  return agrees && link.rules.findIvs({ ...reading, ivs, limit: 0 }).count > 0;
}

/**
 * The standing leagues and the link's own. While several spreads fit what was seen, it is about them all; so it is in
 * the IV finder, which has no IVs but those that it finds.
 */
export function standingsOf(link: GoLink, scenario: Scenario, isBySeen?: boolean): GoStandingsInput {
  const { species, level, ivs } = link.monster(scenario, "a");
  const { species: _, ...seen } = link.reading(scenario);
  const usesSeen = hasReading(scenario) && (isBySeen || (link.fits(scenario)?.count ?? 0) > 1);
  return {
    species,
    ...(usesSeen ? { seen } : { level, ivs }),
    ...readGroup(scenario, "a", { shadow: "flag", purified: "flag", lucky: "flag" }),
    ...readGroup(scenario, "", { levelCap: "number" }),
    leagues: [...new Set([...mainLeagues, link.leagueRecord(scenario)?.slug ?? "great"])],
  };
}
