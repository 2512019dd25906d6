import { raidSchemas } from "../../lib/go/raid-input.js";
import type { GoBoss, GoRaidCountersInput, GoRaidPool } from "../../lib/go/raid-types.js";
import { anyMove, raidRankings, raidTiers } from "../../lib/go/raid-vocabulary.js";
import type { GoDex } from "../../lib/go/types.js";
import { friendships, levels, weathers } from "../../lib/go/vocabulary.js";
import { renamingFields, within } from "../../lib/input-error.js";
import * as is from "../../lib/schema.js";
import type { Reads, Topic, Wording } from "../format.js";
import { each, type Keys, readGroup, under } from "../keys.js";
import type { Scenario } from "../scenario.js";

/** The keys of a raid. Its weather and boosts are its own, since the Damage view may be in a trainer battle. */

const bossKeys: Keys = { tier: raidTiers, fast: "text", charged: "text" };
const fieldKeys: Keys = { weather: weathers, friendship: friendships, megaBoost: "text" };
const poolKeys: Keys = { level: "number", megas: "flag", shadows: "flag", legendaries: "flag", without: "list" };
const otherKeys: Keys = { eliteMoves: "flag", rankBy: raidRankings };

export const poolLinkKeys: readonly string[] = Object.keys(under("raid", poolKeys));
export const usesSaved = (scenario: Scenario): boolean => scenario["raid.from"] === "saved";

/** With all species as the attackers. */
export const raidQuestionOf = (scenario: Scenario): GoRaidCountersInput & { attackers: GoRaidPool } => ({
  boss: { species: scenario.boss, ...readGroup(scenario, "boss", bossKeys) } as GoBoss,
  field: readGroup(scenario, "raid", fieldKeys),
  attackers: readGroup(scenario, "raid", poolKeys),
  ...readGroup(scenario, "raid", otherKeys),
});

export function raidTopic(dex: GoDex): Topic {
  const schemas = raidSchemas(dex, is.entryOf(dex.species));
  return {
    keys: {
      boss: "text",
      ...under("boss", bossKeys),
      ...under("raid", { from: ["all", "saved"], ...fieldKeys, ...poolKeys, ...otherKeys }),
    },
    defaults: {
      boss: "mewtwo",
      ...under("raid", { from: "all", level: String(levels.usual), rankBy: "score" }),
      ...each("raid", ["weather", "friendship", "megaBoost"], "none"),
      ...each("raid", ["megas", "shadows", "legendaries", "eliteMoves"], "true"),
    },
    check(scenario) {
      const { boss, field, attackers, eliteMoves } = raidQuestionOf(scenario);
      renamingFields(
        (name) => (name === "species" ? "boss" : `boss.${name}`),
        () => is.parse(schemas.boss, boss),
      );
      within("raid", () => [is.parse(schemas.field, field), is.parse(schemas.pool, attackers)]);
      within("raid.eliteMoves", () => is.parse(is.flag, eliteMoves));
    },
  };
}

export const raidView: Reads = {
  reads: ["a", "boss", "raid"],
  except: ["a.hp", "a.stages", "a.gymDefender", "a.purified", "a.lucky", "a.energy", "a.shields"],
  exceptIn: (scenario) => (usesSaved(scenario) ? poolLinkKeys : []),
};

export const raidConditions: readonly string[] = [
  "boss.fast",
  "boss.charged",
  ...Object.keys(under("raid", { ...fieldKeys, ...poolKeys, eliteMoves: "flag" })),
];

export const raidLabels: Wording["labels"] = {
  ...under("boss", { fast: "boss’s fast move", charged: "boss’s charged move", tier: "tier" }),
  ...under("raid", {
    from: "attackers",
    weather: "weather",
    friendship: "friendship",
    megaBoost: "ally’s Mega",
    level: "attackers’ level",
    megas: "Megas",
    shadows: "shadows",
    legendaries: "legendaries",
    without: "species left out",
    eliteMoves: "elite moves",
    rankBy: "ranking",
  }),
};

const bossMove = (kind: string) => (name: string) =>
  name.toLowerCase() === anyMove ? `boss’s average ${kind} move` : `boss has ${name}`;

export const raidPhrases: Wording["phrases"] = {
  "boss.fast": bossMove("fast"),
  "boss.charged": bossMove("charged"),
  "raid.weather": (weather) => `${weather} weather`,
  "raid.friendship": (level) => `${level} Friend`,
  "raid.megaBoost": (mega) => (/type$/i.test(mega) ? `${mega.toLowerCase()} Mega ally` : `${mega} as an ally`),
  "raid.level": (level) => `attackers at level ${level}`,
  "raid.without": (names) => `without ${names}`,
};

export const raidNames = ({ species, moves }: GoDex): Wording["names"] => ({
  boss: species,
  ...each("boss", ["fast", "charged"], moves),
  ...each("raid", ["megaBoost", "without"], species),
});
