import type { GoPolicyName } from "../../lib/go/duel-types.js";
import { ivsSchema } from "../../lib/go/input.js";
import { mostFoes, policyNames } from "../../lib/go/matchup-vocabulary.js";
import type { GoMonster, LightGoRules } from "../../lib/go/types.js";
import { levels, stats } from "../../lib/go/vocabulary.js";
import { within } from "../../lib/input-error.js";
import * as is from "../../lib/schema.js";
import type { FormatParts, Reads, Topic } from "../format.js";
import { each, readGroup } from "../keys.js";
import { type Side, sides } from "../monster.js";
import type { Changes, Scenario } from "../scenario.js";
import { checkFoes } from "./foes.js";

/** The keys of trainer battles: Who wins, and Counters. */

/** As much of GO's link as these need. */
export interface ArenaLink {
  rules: LightGoRules;
  monster(scenario: Scenario, side: Side): GoMonster;
  league(scenario: Scenario): { league?: string; cpCap?: number; levelCap?: number };
}

const hasLevel = (scenario: Scenario, side: Side): boolean =>
  (scenario[`${side}.level`] ?? String(levels.usual)) !== String(levels.usual);

/** Whether each monster fights at the highest level that the league allows. A link that gives a level means it. */
export const isFitted = (scenario: Scenario): boolean =>
  scenario.levels ? scenario.levels === "league" : !sides.some((side) => hasLevel(scenario, side));

export const facesList = ({ against, foes }: Scenario): boolean => (against ? against === "list" : foes !== undefined);

/** At its highest level within the league's caps, or at level 1 if even that is over. */
export function fitted(rules: LightGoRules, monster: GoMonster, caps: ReturnType<ArenaLink["league"]>): GoMonster {
  const { species, ivs } = monster;
  const { level } = rules.rank({ species, ivs, cpCap: caps.cpCap, levelCap: caps.levelCap, top: 0 });
  return { ...monster, level: level ?? 1 };
}

/** The monster of a side, at the level that it fights at. */
export function entrantOf(link: ArenaLink, scenario: Scenario, side: Side): GoMonster {
  const monster = link.monster(scenario, side);
  return isFitted(scenario) ? fitted(link.rules, monster, link.league(scenario)) : monster;
}

export const duelKeys = { energy: "number", shields: "number" } as const;

const compareKeys = each("ivs", stats, "number");
/** The second spread, if there is one. */
export const comparedIvs = (scenario: Scenario): GoMonster["ivs"] =>
  readGroup(scenario, "compare", compareKeys).ivs as GoMonster["ivs"];

const start = is.record({ energy: is.optional(is.whole(0, 100)), shields: is.whole(0, 2) });
const startKeys = sides.flatMap((side) => [`${side}.energy`, `${side}.shields`]);

function topicsOf(link: ArenaLink): Record<"play" | "field", Topic> {
  const policies = Object.keys(policyNames);
  const play: Topic = {
    keys: {
      ...Object.fromEntries(startKeys.map((key) => [key, "number"] as const)),
      ...each("policy", sides, policies),
      levels: ["league", "own"],
    },
    defaults: { "a.shields": "1", "b.shields": "1", ...each("policy", sides, "best") },
    check(scenario) {
      for (const side of sides) {
        within(side, () => is.parse(start, readGroup(scenario, side, duelKeys)));
        if (scenario.view !== "duel" || !(`${side}.hp` in scenario)) continue;
        within(side, () => link.rules.stats(entrantOf(link, scenario, side)));
      }
    },
  };
  const field: Topic = {
    keys: { against: ["strongest", "list"], top: "number", foes: "list", ...each("compare.ivs", stats, "number") },
    defaults: { top: "20" },
    check(scenario) {
      within("top", () => is.parse(is.whole(1, mostFoes), readGroup(scenario, "", { top: "number" }).top));
      within("compare.ivs", () => is.parse(ivsSchema, comparedIvs(scenario)));
      checkFoes(link.rules, scenario);
    },
  };
  return { play, field };
}

const isArena = ({ view }: Scenario): boolean => view === "duel" || view === "everyone";
const unreadLevels = (scenario: Scenario): string[] => (isFitted(scenario) ? ["a.level", "b.level"] : []);
const outsideBattles = sides.flatMap((side) => ["gymDefender", "purified", "lucky"].map((key) => `${side}.${key}`));

/** Picking a league fits both to it. Typing a level of 40 must not turn a link's own levels into the league's. */
function impliedLevels(before: Scenario, after: Scenario): Changes {
  if (!isArena(before) || isFitted(before)) return {};
  return { levels: before.league === after.league && before.cpCap === after.cpCap ? "own" : "league" };
}

/** Adds the two views to GO's format, and keeps their keys out of the others. */
export function withArena(link: ArenaLink, parts: FormatParts): FormatParts {
  const { play, field } = topicsOf(link);
  const { monsterKeys, wording, conditions = [] } = parts;
  const apart = ([name, view]: [string, Reads]) => [name, { ...view, except: [...(view.except ?? []), ...startKeys] }];
  const league = ["league", "cpCap", "levelCap", "seen"];
  return {
    ...parts,
    topics: [...parts.topics, play, field],
    views: {
      ...Object.fromEntries(Object.entries(parts.views).map(apart)),
      duel: {
        reads: ["a", "b", play, ...league],
        except: [...outsideBattles, "b.seen", "b.move"],
        exceptIn: unreadLevels,
      },
      everyone: {
        reads: ["a", play, field, "sort", ...league],
        except: [...outsideBattles, "a.hp", "a.stages", "a.energy", "b.energy"],
        exceptIn: (scenario) => [...unreadLevels(scenario), ...(facesList(scenario) ? ["top"] : [])],
      },
    },
    monsterKeys: monsterKeys && { ...monsterKeys, state: { ...monsterKeys.state, ...duelKeys } },
    conditions: [...conditions, "a.energy", "b.energy", "policy"],
    starters: { ...parts.starters, levels: "league" },
    implied: (before, after) => ({ ...parts.implied?.(before, after), ...impliedLevels(before, after) }),
    wording: {
      ...wording,
      labels: { ...wording.labels, top: "number of foes", "compare.ivs": "IVs to compare" },
      phrases: { ...wording.phrases, energy: (amount) => `${amount} energy` },
      names: { ...wording.names, policy: { nameOf: (slug) => policyNames[slug as GoPolicyName] ?? slug } },
    },
  };
}
