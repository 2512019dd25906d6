import { levelUpTo } from "../../lib/go/input.js";
import type {
  GoFits,
  GoLeaguePowerUp,
  GoMonster,
  GoPowerUp,
  GoReading,
  GoSpecies,
  GoSpread,
  LightGoRules,
} from "../../lib/go/types.js";
import { levels, origins, stats, types } from "../../lib/go/vocabulary.js";
import { renamingFields, within } from "../../lib/input-error.js";
import * as is from "../../lib/schema.js";
import { linkKeyOf, nameOrOwn } from "../battle.js";
import { type FormatParts, type LinkFormat, linkFormat, type Topic } from "../format.js";
import { each, type Keys, readGroup, under } from "../keys.js";
import { listKeys } from "../list.js";
import { placing, type Side, sides } from "../monster.js";
import type { Changes, Scenario } from "../scenario.js";
import { withArena } from "./arena.js";
import { withBreakpoints } from "./breakpoint-keys.js";
import { bestMove, type DamageLink, damageLink, moveKeys, usualPower } from "./damage.js";
import { impliedByLeague, type LeagueLink, leagueLink } from "./league.js";
import { raidConditions, raidTopic, raidView } from "./raid.js";
import { wordingOf } from "./wording.js";

/** Reads the input of each call from a link. All but `monster` and `attack` are about side `a`. */
export interface GoLink extends LinkFormat, DamageLink, LeagueLink {
  readonly rules: LightGoRules;
  monster(scenario: Scenario, side: Side): GoMonster;
  /** From its level to `powerUp.to`, or nowhere if it is there already. */
  powerUp(scenario: Scenario): GoPowerUp;
  /** From its level, or the highest that Stardust buys there, to the league's best. */
  leaguePowerUp(scenario: Scenario): GoLeaguePowerUp;
  reading(scenario: Scenario): GoReading;
  /** How many spreads fit what was read off its screen, and the first ones. Absent for the example, which proves nothing. */
  fits(scenario: Scenario): GoFits | undefined;
  /** It keeps its level, IVs and history, but not its moves. What was read off the old form's screen no longer holds. */
  evolving(scenario: Scenario, species: string): Changes;
}

/** The changes that give side `a` a spread's level and IVs. */
export const becoming = ({ level, ivs }: GoSpread): Changes => ({
  "a.level": String(level),
  ...Object.fromEntries(stats.map((stat) => [`a.ivs.${stat}`, String(ivs[stat])])),
});

const speciesKeys: Keys = { ...each("baseStats", stats, "number"), types: "list" };
const buildKeys: Keys = { level: "number", ...each("ivs", stats, "number"), shadow: "flag", moves: "list" };
const stateKeys: Keys = { hp: "number", gymDefender: "flag", ...each("stages", ["attack", "defense"], "number") };
const discountKeys: Keys = { shadow: "flag", purified: "flag", lucky: "flag" };
const dexFilters: Keys = { type: types, kind: ["fast", "charged"], battle: ["raid"] };
const readingKeys: Keys = {
  cp: "number",
  hp: "number",
  stars: "number",
  ...each("ivs", stats, "number"),
  level: "number",
  origin: origins,
  asCaught: "flag",
};

/** What was read off its screen, and the move that it uses. */
const belongings: Keys = { ...under("seen", readingKeys), ...under("move", moveKeys) };

const sideDefaults: Scenario = {
  level: String(levels.usual),
  ...each("ivs", stats, "15"),
  ...each("baseStats", stats, "150"),
  types: "normal",
};
const ownDefaults: Scenario = { "move.power": usualPower, "seen.cp": "1200", "seen.origin": "unknown" };
const defaults: Scenario = {
  a: "machoke",
  b: "snorlax",
  ...under("a", sideDefaults),
  ...under("b", { ...sideDefaults, ...ownDefaults }),
  ...ownDefaults,
};

/** Nobody reads more, and a reading of 10 CP can have 400,000. */
const mostListed = 4096;

/** Until something is entered, the finder's CP is an example. */
export const hasReading = (scenario: Scenario): boolean =>
  Object.keys(under("seen", readingKeys)).some((key) => (scenario[key] ?? defaults[key]) !== defaults[key]);

const speciesOf = (scenario: Scenario, side: Side): GoSpecies =>
  nameOrOwn(scenario, defaults, side, speciesKeys) as GoSpecies;

const monster: GoLink["monster"] = (scenario, side) => ({
  species: speciesOf(scenario, side),
  ...readGroup(scenario, side, { ...buildKeys, ...stateKeys }),
});

const reading: GoLink["reading"] = (scenario) =>
  ({
    species: speciesOf(scenario, "a"),
    ...readGroup(scenario, "seen", readingKeys),
  }) as GoReading;

function goalOf(scenario: Scenario): number {
  const { to } = readGroup(scenario, "powerUp", { to: "number" });
  return within("powerUp.to", () => is.parse(levelUpTo(levels.poweredUp), to));
}

function powerUp(scenario: Scenario): GoPowerUp {
  const { species, level = levels.usual } = monster(scenario, "a");
  const to = goalOf(scenario);
  return { species, from: Math.min(level, to), to, ...readGroup(scenario, "a", discountKeys) };
}

export function goLink(rules: LightGoRules): GoLink {
  const { topic: battle, implied: impliedByMove, ...damage } = damageLink(rules, monster);

  function checkSide(scenario: Scenario, side: Side): void {
    // A duel checks HP itself, as its monsters may fight at the league's level.
    const given = { ...monster(scenario, side), ...(scenario.view === "duel" && { hp: undefined }) };
    renamingFields(
      (field) => linkKeyOf(side)(`${side}.${field}`),
      () => {
        rules.stats(given);
        rules.powerUpCost({ from: 1, to: 1, ...readGroup(scenario, side, discountKeys) });
      },
    );
  }

  const { topics: ofLeague, ...leagues } = leagueLink(rules, (scenario) => speciesOf(scenario, "a"));
  const { caps, form } = ofLeague;

  function leaguePowerUp(scenario: Scenario): GoLeaguePowerUp {
    const { ivs, level = levels.usual } = monster(scenario, "a");
    const { cpCap, levelCap = levels.poweredUp } = leagues.league(scenario);
    const from = Math.min(level, levelCap, levels.poweredUp);
    const species = leagues.ranked(scenario);
    return { species, ivs, cpCap, levelCap, from, ...readGroup(scenario, "a", discountKeys) };
  }

  // One edit asks several times, and a search may try 400,000 spreads.
  let lastSearch: { key: string; found: GoFits } | undefined;
  function fits(scenario: Scenario): GoFits | undefined {
    if (!hasReading(scenario)) return undefined;
    const key = JSON.stringify(reading(scenario));
    if (lastSearch?.key !== key)
      lastSearch = { key, found: rules.findIvs({ ...reading(scenario), limit: mostListed }) };
    return lastSearch.found;
  }

  /** The finder's only fit is the monster that the next view opens on. */
  function implied(before: Scenario, after: Scenario): Changes {
    const found = before.view === "ivs" && after.view !== "ivs" && before.a === after.a ? fits(before) : undefined;
    const [only] = found?.count === 1 ? found.fits : [];
    return { ...(only && becoming(only)), ...impliedByLeague(before, after) };
  }

  /** A real move's page is its entry in the Dex. One given by type and power opens Damage, without its heading. */
  function openingMove(given: Scenario): Changes {
    const move = given["move.type"] || given["move.power"] ? undefined : rules.dex.moves.find(given.move ?? "");
    return {
      move: undefined,
      view: "battle",
      ...(move && { view: "dex", dex: "moves", search: move.name, entry: move.slug }),
    };
  }

  const sideKeys = { ...buildKeys, ...stateKeys, ...discountKeys, ...speciesKeys };
  const both: Topic = {
    keys: { a: "text", ...under("a", sideKeys), b: "text", ...under("b", { ...sideKeys, ...belongings }) },
    defaults,
    check: (scenario) => sides.map((side) => checkSide(scenario, side)),
  };
  const goal: Topic = {
    keys: { "powerUp.to": "number" },
    defaults: { "powerUp.to": String(levels.poweredUp) },
    check: goalOf,
  };
  const seen: Topic = {
    keys: under("seen", readingKeys),
    check: (scenario) => within("seen", () => fits(scenario)),
  };
  const list: Topic = {
    keys: { dex: ["species", "moves"], ...listKeys.keys, entry: "text", ...under("filter", dexFilters) },
    defaults: { dex: "species" },
  };

  // Each view of side `a` reads what was seen, to say whether its IVs are among those that fit.
  const battleOnly = ["a.hp", "a.stages", "a.moves"];
  const statsView = { reads: ["a", goal, "levelCap", seen], except: battleOnly };
  const ofAttacker = ["a.hp", "a.gymDefender", "a.stages.defense", "a.purified", "a.lucky"];
  const ofDefender = ["b.stages.attack", "b.purified", "b.lucky", "b.seen", "b.move"];
  const parts: FormatParts = {
    topics: [both, battle, goal, caps, form, seen, list, raidTopic(rules.dex)],
    views: {
      stats: statsView,
      ivs: {
        reads: ["a", seen, "sort"],
        except: Object.keys(under("a", { ...buildKeys, ...stateKeys })).filter((key) => key !== "a.shadow"),
      },
      league: { reads: ["a", caps, form, seen], except: [...battleOnly, "a.gymDefender"] },
      battle: { reads: ["a", "b", "move", "field", seen], except: [...ofAttacker, ...ofDefender] },
      party: { reads: ["a", "b", seen] },
      raid: raidView,
      dex: { reads: [list] },
      // The embed's caps card asks for this, which opens Stats, where the same table is.
      training: statsView,
    },
    monsterKeys: { species: speciesKeys, build: { ...buildKeys, ...discountKeys }, state: stateKeys, belongings },
    conditions: [
      ...sides.map((side) => `${side}.shadow`),
      "field",
      ...raidConditions,
      ...sides.flatMap((side) => Object.keys(under(side, { ...stateKeys, ...discountKeys }))),
    ],
    aliases: {
      species: ({ a = defaults.a as string }) => {
        const species = rules.dex.species.find(a);
        return { view: "dex", search: species?.name, entry: species?.slug };
      },
      move: openingMove,
      technique: openingMove,
    },
    wording: wordingOf(rules.dex),
    starters: { move: bestMove },
    implied: (before, after) => ({ ...implied(before, after), ...impliedByMove(before, after) }),
  };
  const format = linkFormat(withBreakpoints(withArena({ rules, monster, league: leagues.league }, parts)));

  function evolving(scenario: Scenario, species: string): Changes {
    const kept = Object.keys({ ...buildKeys, ...discountKeys })
      .filter((key) => key !== "moves")
      .map((key) => [key, scenario[`a.${key}`]]);
    return placing(format, scenario, "a", { species, build: Object.fromEntries(kept) });
  }
  return { ...format, rules, monster, ...damage, ...leagues, powerUp, leaguePowerUp, reading, fits, evolving };
}
