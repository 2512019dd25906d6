import { type BattleLink, battleLink, type ViewLink } from "../link/battle.js";
import { duelLink, everyoneLink } from "../link/duel.js";
import { each, type Keys } from "../link/keys.js";
import type { Scenario } from "../link/scenario.js";
import { nameKey } from "../names.js";
import type { PokemonMonster, PokemonRules } from "./types.js";
import { fieldConditions, generations, sideConditions, stagedStats, stats } from "./vocabulary.js";

export type PokemonLink = BattleLink<PokemonRules, PokemonMonster>;

const flags = (switches: object): Keys => Object.fromEntries(Object.keys(switches).map((key) => [key, "flag"]));

const sideKeys = (side: string): Keys => ({
  ...each(side, Object.keys(sideConditions), "flag"),
  [`${side}.spikes`]: "number",
});

/** The generation to load for a link. One that is not valid gives the default, and the link's own check reports it. */
export function generationOf(link: Scenario): number {
  const asked = Object.entries(link).find(([key]) => nameKey(key) === "generation")?.[1];
  return generations.find((generation) => String(generation) === asked) ?? 9;
}

const dexLink: ViewLink<unknown, unknown> = {
  keys: { dex: ["species", "moves", "types"], search: "text", sort: "text", "filter.type": "text" },
  defaults: { dex: "species" },
  checks: [],
};

export function pokemonLink(rules: PokemonRules): PokemonLink {
  const isOpenmon = rules.name === "openmon";
  return battleLink<PokemonRules, PokemonMonster>({
    views: ["battle", "duel", "stats", "dex", "everyone"],
    optionKeys: isOpenmon ? {} : { generation: generations.map(String) },
    monsterKeys: {
      level: "number",
      hp: "number",
      ability: "text",
      item: "text",
      nature: "text",
      ...(!isOpenmon && { tera: "text", stellarBoost: "flag" }),
      status: "text",
      gender: "text",
      moves: "list",
      ...each("evs", stats, "number"),
      ...each("ivs", stats, "number"),
      ...each("stages", stagedStats, "number"),
      ...each("stats", stats, "number"),
      abilityOn: "flag",
      boostedStat: "text",
      alliesFainted: "number",
      timesHit: "number",
      usesInARow: "number",
      poisonedTurns: "number",
    },
    speciesKeys: { ...each("baseStats", stats, "number"), types: "list", weight: "number" },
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
      a: "garchomp",
      b: "snorlax",
      "move.power": "80",
      "move.category": "physical",
      ...(!isOpenmon && { generation: "9" }),
    },
    sideDefaults: { level: "100", types: "normal", ...each("baseStats", stats, "80") },
    withOptions: () => rules,
    viewLinks: [dexLink, duelLink, everyoneLink],
  });
}
