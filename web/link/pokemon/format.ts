import { within } from "../../lib/input-error.js";
import { type Catalogue, type Named, nameKey } from "../../lib/names.js";
import type { LightPokemonRules, PokemonDex, PokemonMonster } from "../../lib/pokemon/types.js";
import {
  categories,
  fieldConditions,
  type Generation,
  generations,
  sideConditions,
  stagedStats,
  stats,
  trainingIn,
} from "../../lib/pokemon/vocabulary.js";
import * as is from "../../lib/schema.js";
import { attackReads, type BattleLink, type BattleTopic, battleLink } from "../battle.js";
import { bestPlayViews } from "../duel.js";
import { each, type Keys, readGroup, under } from "../keys.js";
import { listKeys } from "../list.js";
import { problems } from "../problems.js";
import { type Changes, isUnder, type Scenario } from "../scenario.js";
import { buildingViews } from "./building.js";
import { wordingOf } from "./wording.js";

export type PokemonLink = BattleLink<LightPokemonRules, PokemonMonster>;

const flags = (switches: object): Keys => Object.fromEntries(Object.keys(switches).map((key) => [key, "flag"]));

const sideKeys = (side: string): Keys => ({
  ...each(side, Object.keys(sideConditions), "flag"),
  [`${side}.spikes`]: "number",
});

/** The generation to load for a link. One that is not valid gives the default, and the link's own check reports it. */
export function generationOf(link: Scenario): Generation {
  const asked = Object.entries(link).find(([key]) => nameKey(key) === "generation")?.[1];
  return generations.find((generation) => String(generation) === asked?.toLowerCase()) ?? 9;
}

export const usualSpecies = ({ generation }: PokemonDex): string => (generation < 4 ? "tauros" : "garchomp");

/** Checks the keys under `group`, so that a problem names its link key. */
const parseGroup = <Values>(scenario: Scenario, group: string, keys: Keys, schema: is.Schema<Values>): Values =>
  within(group, () => is.parse(schema, readGroup(scenario, group, keys)));

const powerKeys: Keys = { minPower: "number", maxPower: "number" };
const powerRange = is.record({ minPower: is.orElse(is.whole(0, 999), 0), maxPower: is.orElse(is.whole(0, 999), 999) });

export const powerRangeOf = (scenario: Scenario): { minPower: number; maxPower: number } =>
  parseGroup(scenario, "filter", powerKeys, powerRange);

function checkName(scenario: Scenario, key: string, catalogue: Catalogue<Named>): void {
  if (scenario[key] !== undefined) within(key, () => is.parse(is.entryOf(catalogue), scenario[key]));
}

const dexPart: BattleTopic<LightPokemonRules> = {
  keys: {
    dex: ["species", "moves", "types"],
    entry: "text",
    "filter.type": "text",
    "filter.ability": "text",
    "filter.category": categories,
    ...under("filter", powerKeys),
  },
  defaults: { dex: "species" },
  check(scenario, { dex }) {
    powerRangeOf(scenario);
    checkName(scenario, "entry", scenario.dex === "moves" ? dex.moves : dex.species);
    checkName(scenario, "filter.type", dex.types);
    checkName(scenario, "filter.ability", dex.abilities);
  },
};

/** The search brings its row to the top. A name that is not known stays as the entry, to be reported. */
function openingEntry(dex: string, catalogue: Catalogue<Named>, name: string): Changes {
  const found = catalogue.find(name);
  return { view: "dex", dex, entry: found?.slug ?? name, search: found?.name };
}

const leastKeys: Keys = { uses: "number", chance: "percent" };
const someChance = is.unless(is.share(), (chance) => (chance === 0 ? problems.noChance() : undefined));
const leastQuestion = is.record({ uses: is.whole(1, 10), chance: someChance });

export const leastQuestionOf = (scenario: Scenario): { uses: number; chance: number } =>
  parseGroup(scenario, "least", leastKeys, leastQuestion);

const leastEvs: BattleTopic = {
  keys: { ...under("least", leastKeys), "least.odds": ["quoted", "true"] },
  defaults: { "least.uses": "1", "least.chance": "100", "least.odds": "quoted" },
  check: leastQuestionOf,
};

/** With a format, Counters faces its real sets unless this asks for every species. */
const plainRoster: BattleTopic = {
  keys: { "roster.faces": ["sets", "species"] },
  defaults: { "roster.faces": "sets" },
};

const battleView = { reads: [...attackReads, leastEvs] };
const statKeys = ["level", "nature", "evs", "ivs", "stats", "baseStats", "types", "weight", "member"];

export function pokemonLink(rules: LightPokemonRules): PokemonLink {
  const isOpenmon = rules.name === "openmon";
  const build: Keys = {
    level: "number",
    ability: "text",
    item: "text",
    nature: "text",
    ...(!isOpenmon && { tera: "text", teraType: "text" }),
    gender: "text",
    moves: "list",
    ...each("evs", stats, "number"),
    ...each("ivs", stats, "number"),
    ...each("stats", stats, "number"),
  };
  const state: Keys = {
    hp: "number",
    status: "text",
    ...each("stages", stagedStats, "number"),
    ...(!isOpenmon && { stellarBoost: "flag", zMove: "flag", dynamax: "flag", gigantamax: "flag" }),
    abilityOn: "flag",
    boostedStat: "text",
    alliesFainted: "number",
    timesHit: "number",
    happiness: "number",
    usesInARow: "number",
    poisonedTurns: "number",
  };
  const species: Keys = { ...each("baseStats", stats, "number"), types: "list", weight: "number" };
  const monsterKeys = { species, build, state };
  const notStats = Object.keys({ ...build, ...state }).filter((key) => !isUnder(key, ...statKeys));
  const openingMove = ({ move = "earthquake" }: Scenario): Changes => ({
    ...openingEntry("moves", rules.dex.moves, move),
    move: undefined,
  });
  return battleLink<LightPokemonRules, PokemonMonster>({
    optionKeys: isOpenmon
      ? {}
      : { generation: generations.map(String), format: rules.formats().map(({ slug }) => slug) },
    monsterKeys,
    moveKeys: { type: "text", category: "text", power: "number", accuracy: "percent", hits: "number" },
    fieldKeys: {
      weather: "text",
      terrain: "text",
      ...flags(fieldConditions),
      ...sideKeys("attackerSide"),
      ...sideKeys("defenderSide"),
      ...(isOpenmon && { multipliers: "numbers" }),
    },
    defaults: {
      a: usualSpecies(rules.dex),
      b: "snorlax",
      "move.power": "80",
      "move.category": "physical",
      ...(!isOpenmon && { generation: "9" }),
    },
    sideDefaults: { level: String(trainingIn(rules.dex).level), types: "normal", ...each("baseStats", stats, "80") },
    withOptions: () => rules,
    views: {
      battle: battleView,
      duel: bestPlayViews.duel,
      stats: { reads: ["a", "b"], except: notStats.flatMap((key) => [`a.${key}`, `b.${key}`]) },
      dex: { reads: [dexPart, listKeys] },
      everyone: { ...bestPlayViews.everyone, reads: [...bestPlayViews.everyone.reads, plainRoster] },
      sets: { reads: ["b", "field", "assume"] },
      // The embed's caps card asks for this, which opens Damage, where the EVs are.
      training: battleView,
      workshop: { reads: [] },
      ...(!isOpenmon && buildingViews(monsterKeys)),
    },
    aliases: {
      species: ({ a = usualSpecies(rules.dex) }) => ({
        ...openingEntry("species", rules.dex.species, a),
        a: undefined,
      }),
      move: openingMove,
      technique: openingMove,
    },
    wording: wordingOf(rules.dex),
  });
}
