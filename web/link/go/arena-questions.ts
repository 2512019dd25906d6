import type { GoPolicyName } from "../../lib/go/duel-types.js";
import { entryNotes } from "../../lib/go/league-notes.js";
import type { GoMatchups, GoMatchupsInput, GoStrongestInput } from "../../lib/go/matchup-types.js";
import { shownName } from "../../lib/go/matchup-words.js";
import type { GoRules } from "../../lib/go/rules-types.js";
import type { GoDuelInput, GoDuelist, GoMonster, GoTriple, LightGoRules } from "../../lib/go/types.js";
import { formatIvs } from "../../lib/go/words.js";
import { toNumber } from "../../lib/number-text.js";
import { noted } from "../../lib/remarks.js";
import { readGroup } from "../keys.js";
import type { Side } from "../monster.js";
import type { Scenario } from "../scenario.js";
import { type ArenaLink, comparedIvs, duelKeys, entrantOf, facesList, fitted, isFitted } from "./arena.js";
import { foeItems, foeOf } from "./foes.js";

/** What the page, the cards and the commands ask about trainer battles, and how they name it. */

export const shieldsOf = (scenario: Scenario): Record<Side, number> => ({
  a: readGroup(scenario, "a", duelKeys).shields as number,
  b: readGroup(scenario, "b", duelKeys).shields as number,
});

export const policiesOf = (scenario: Scenario): Record<Side, GoPolicyName> => ({
  a: scenario["policy.a"] as GoPolicyName,
  b: scenario["policy.b"] as GoPolicyName,
});

export function goDuelOf(link: ArenaLink, scenario: Scenario): GoDuelInput {
  const duelist = (side: Side): GoDuelist => ({
    ...entrantOf(link, scenario, side),
    ...readGroup(scenario, side, duelKeys),
  });
  return { a: duelist("a"), b: duelist("b"), policy: policiesOf(scenario), cpCap: link.league(scenario).cpCap };
}

export interface League extends GoStrongestInput {
  name: string;
  cpCap: number;
}

export function leagueIn(link: ArenaLink, scenario: Scenario): League {
  const { league, cpCap = 1500, levelCap } = link.league(scenario);
  const name = league ? link.rules.dex.leagues.nameOf(league) : `${cpCap} CP league`;
  return { name, league, cpCap, levelCap };
}

export function rankOneIvs(rules: LightGoRules, { species }: GoMonster, { cpCap, levelCap }: League): GoTriple {
  const [best] = rules.rank({ species, cpCap, levelCap, top: 1 }).best;
  return best?.ivs ?? { attack: 0, defense: 0, stamina: 0 };
}

/** "Lv 20.5 Shadow Machamp 0/14/11" */
export function entrantText(rules: LightGoRules, monster: GoMonster): string {
  const { name, level, ivs } = rules.profile(monster);
  return `Lv ${level} ${shownName(name, monster)} ${formatIvs(ivs)}`;
}

/** Says who may not enter the league. They fight all the same. */
export function leagueNotes({ dex }: LightGoRules, { league = "" }: League, monsters: readonly GoMonster[]): string[] {
  const records = monsters.flatMap(({ species }) => (typeof species === "string" && dex.species.find(species)) || []);
  return noted(...records.flatMap((species) => entryNotes(dex.leagues.find(league), species))).notes;
}

/** Plain data, for a Worker. */
export interface MatchupsQuestion extends Pick<GoMatchupsInput, "a" | "compare" | "effort"> {
  shields: ReturnType<typeof shieldsOf>;
  policy: ReturnType<typeof policiesOf>;
  league: League;
  /** The user's list, or how many of the league's strongest. */
  foes: GoMonster[] | number;
}

export function matchupsQuestionOf(link: ArenaLink, scenario: Scenario): MatchupsQuestion {
  const [a, league, ivs] = [entrantOf(link, scenario, "a"), leagueIn(link, scenario), comparedIvs(scenario)];
  return {
    a,
    compare: ivs && (isFitted(scenario) ? fitted(link.rules, { ...a, ivs }, league) : { ...a, ivs }),
    league,
    foes: facesList(scenario) ? foeItems(scenario).map(foeOf) : (toNumber(scenario.top ?? "") as number),
    shields: shieldsOf(scenario),
    policy: policiesOf(scenario),
  };
}

export interface MatchupsReport extends Omit<GoMatchups, "remarks"> {
  /** How many rows there will be. */
  total: number;
}

/** A listed foe has its rank 1 IVs and the league's level, unless it gives its own. */
export function* matchupReports(rules: GoRules, question: MatchupsQuestion): Generator<MatchupsReport> {
  const { league, foes: wanted, ...rest } = question;
  const { name, ...caps } = league;
  const completed = (foe: GoMonster): GoMonster => {
    const withIvs = { ...foe, ivs: foe.ivs ?? rankOneIvs(rules, foe, league) };
    return foe.level === undefined ? fitted(rules, withIvs, league) : withIvs;
  };
  const field = typeof wanted === "number" ? rules.leagueStrongest({ ...caps, top: wanted }) : undefined;
  const foes = field?.strongest.map(({ monster }) => monster) ?? (wanted as GoMonster[]).map(completed);
  const notes = [...leagueNotes(rules, league, [rest.a, ...foes]), ...(field?.notes ?? [])];
  const total = foes.length;
  yield { rows: [], tally: { win: 0, even: 0, lose: 0, unsure: 0, rating: 0 }, notes, total };
  if (total === 0) return;
  for (const { remarks, ...step } of rules.matchupSteps({ ...rest, foes, cpCap: league.cpCap })) {
    yield { ...step, notes: [...notes, ...step.notes], total };
  }
}
