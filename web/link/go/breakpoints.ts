import type { GoBreakpointCalls, GoBreakpoints, GoBreakpointsInput } from "../../lib/go/breakpoint-types.js";
import { usualTier } from "../../lib/go/raid-tier.js";
import type { GoRaidTier } from "../../lib/go/raid-types.js";
import type { GoMonster, GoSpeciesRecord } from "../../lib/go/types.js";
import { InputError } from "../../lib/input-error.js";
import { readGroup } from "../keys.js";
import type { Scenario } from "../scenario.js";
import { type ArenaLink, fitted } from "./arena.js";
import { rankOneIvs } from "./arena-questions.js";
import { battleOf, facesSeveral, isFoeFitted } from "./breakpoint-keys.js";
import { foeItems, foeOf } from "./foes.js";

/** What the page, the card and the command ask about breakpoints. */

function leagueFoes(link: ArenaLink, scenario: Scenario): GoMonster[] {
  const { cpCap = 1500, levelCap } = link.league(scenario);
  const caps = { name: "", cpCap, levelCap };
  if (!facesSeveral(scenario)) {
    const foe = link.monster(scenario, "b");
    return [isFoeFitted(scenario) ? fitted(link.rules, foe, caps) : foe];
  }
  return foeItems(scenario)
    .map(foeOf)
    .map((foe) => ({ ...foe, ivs: foe.ivs ?? rankOneIvs(link.rules, foe, caps) }))
    .map((foe) => (foe.level === undefined ? fitted(link.rules, foe, caps) : foe));
}

function bossOf({ rules: { dex } }: ArenaLink, scenario: Scenario): Pick<GoBreakpointsInput, "foes" | "tier"> {
  const species = dex.species.find(scenario.boss ?? "") as GoSpeciesRecord;
  const fast = dex.moves.find(scenario["boss.fast"] ?? "");
  return {
    // Only the fast move is read, and a set needs a charged one too.
    foes: [{ species: species.slug, moves: fast && [fast.slug, "struggle"] }],
    tier: (scenario["boss.tier"] as GoRaidTier | undefined) ?? usualTier(dex, species),
  };
}

export function breakpointsOf(link: ArenaLink, scenario: Scenario): GoBreakpointsInput {
  const { league, cpCap, levelCap, ivFloor } = link.league(scenario) as GoBreakpointsInput;
  const own = {
    monster: link.monster(scenario, "a"),
    ...readGroup(scenario, "a", { purified: "flag", lucky: "flag" }),
    levelCap,
    ivFloor,
  };
  if (battleOf(scenario) === "league")
    return { ...own, foes: leagueFoes(link, scenario), field: { trainerBattle: true }, league, cpCap };
  const field = {
    ...readGroup(scenario, "raid", { weather: "text", friendship: "text" }),
    ...readGroup(scenario, "points", { megaBoost: "text" }),
  };
  if (battleOf(scenario) === "raid") return { ...own, field, ...bossOf(link, scenario) };
  return {
    ...own,
    field,
    foes: facesSeveral(scenario) ? foeItems(scenario).map(foeOf) : [link.monster(scenario, "b")],
  };
}

/** A list may be empty, a species may have no moves in the data, and it may be over the cap even at level 1. */
export function breakpointsOrWhyNot(
  link: ArenaLink & { rules: GoBreakpointCalls },
  scenario: Scenario,
): GoBreakpoints | string {
  const input = breakpointsOf(link, scenario);
  if (input.foes.length === 0) return "Add a foe to the list.";
  try {
    return link.rules.breakpoints(input);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.field.endsWith("moves") ? `Moves ${error.problem}.` : error.problem;
  }
}
