import { capsOf } from "../../lib/go/league.js";
import { leagueRemarks } from "../../lib/go/league-notes.js";
import type { GoLeagueRecord } from "../../lib/go/move-types.js";
import type { GoRankInput, GoSpecies, LightGoRules } from "../../lib/go/types.js";
import { leagues, levels, mainLeagues } from "../../lib/go/vocabulary.js";
import { InputError, within } from "../../lib/input-error.js";
import * as is from "../../lib/schema.js";
import type { Topic } from "../format.js";
import { type Keys, readGroup } from "../keys.js";
import type { Changes, Scenario } from "../scenario.js";

/** Which league a link is about: `league` names one of the data's, and without it `cpCap` alone says. */

const capKeys: Keys = { cpCap: "number", levelCap: "number", ivFloor: "number" };

export const choosingCap = (cpCap: number): Changes => ({ league: undefined, cpCap: String(cpCap) });

/** The changes that pick one of the data's leagues. A standing one is given by its cap alone. */
export function choosingLeague(slug: string): Changes {
  const standing = mainLeagues.some((main) => main === slug) && leagues.find(({ name }) => name.toLowerCase() === slug);
  return standing ? choosingCap(standing.cpCap) : { league: slug, cpCap: undefined };
}

export interface LeagueLink {
  /** With the caps that hold, and without IVs, which may lie under the league's floor. */
  league(scenario: Scenario): GoRankInput;
  /** The league that it names, or else the standing one that has its cap. */
  leagueRecord(scenario: Scenario): GoLeagueRecord | undefined;
  /** The species that League ranks: its own, or the evolution that `as` names. */
  ranked(scenario: Scenario): GoSpecies;
}

export function leagueLink(
  rules: LightGoRules,
  speciesOf: (scenario: Scenario) => GoSpecies,
): LeagueLink & { topics: Record<"caps" | "form", Topic> } {
  const { dex } = rules;

  function leagueRecord({ league, cpCap }: Scenario): GoLeagueRecord | undefined {
    if (league !== undefined) return within("league", () => is.parse(is.entryOf(dex.leagues), league));
    const standing = mainLeagues.find((slug) => choosingLeague(slug).cpCap === cpCap);
    return standing && dex.leagues.find(standing);
  }

  function league(scenario: Scenario): GoRankInput {
    const given = readGroup(scenario, "", capKeys) as Omit<GoRankInput, "species">;
    const record = leagueRecord(scenario);
    const named =
      scenario.league !== undefined && capsOf({ league: record, levelCap: given.levelCap ?? levels.poweredUp });
    return { species: speciesOf(scenario), league: record?.slug, ...given, ...named };
  }

  function ranked(scenario: Scenario): GoSpecies {
    const species = speciesOf(scenario);
    if (scenario.as === undefined) return species;
    const form = within("as", () => is.parse(is.entryOf(dex.species), scenario.as));
    if (rules.evolutions({ species }).some((each) => each.species === form.slug)) return form.slug;
    throw new InputError("as", leagueRemarks.notAnEvolution({ name: rules.profile({ species }).name }));
  }

  const caps: Topic = {
    keys: { league: "text", ...capKeys },
    defaults: { cpCap: "1500", levelCap: String(levels.poweredUp), ivFloor: "0" },
    check(scenario) {
      const { league: named } = league(scenario);
      rules.rank({ species: speciesOf(scenario), league: named, ...readGroup(scenario, "", capKeys), top: 0 });
    },
  };
  return { league, leagueRecord, ranked, topics: { caps, form: { keys: { as: "text" }, check: ranked } } };
}

/** The form to rank goes with its monster, and a cap that is typed takes the place of a named league. */
export const impliedByLeague = (before: Scenario, after: Scenario): Changes => ({
  ...(before.a !== after.a && { as: undefined }),
  ...(before.cpCap !== after.cpCap && { league: undefined }),
});
