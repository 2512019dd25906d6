import { InputError, within } from "../../lib/input-error.js";
import { buildingLimits, goalKinds } from "../../lib/pokemon/building/limits.js";
import type { LightPokemonRules, PokemonMonster, SpreadGoal } from "../../lib/pokemon/types.js";
import { stats, trainingIn } from "../../lib/pokemon/vocabulary.js";
import * as is from "../../lib/schema.js";
import type { BattleLinkParts, BattleTopic } from "../battle.js";
import type { MonsterKeys } from "../format.js";
import { each, type Keys, readGroup, under } from "../keys.js";
import { isCustom } from "../monster.js";
import { problems } from "../problems.js";
import { type Scenario, splitList } from "../scenario.js";

/** The keys of the team grid, speed tiers and spread finder. */

/** One item of a list: `garchomp:item~life-orb:moves~earthquake~rock-slide`. Its keys are those of a side. */
function unpack(text: string, { species, build, state }: MonsterKeys, extraKeys: Keys): [PokemonMonster, object] {
  const [name = "", ...parts] = text.split(":");
  const known = Object.keys({ ...species, ...build, ...state, ...extraKeys });
  const values = Object.fromEntries(
    parts.map((part) => {
      const [key = "", ...items] = part.split("~");
      if (!known.includes(key)) throw new InputError("", problems.extraCells());
      return [key, items.join()];
    }),
  );
  const monster = {
    species: isCustom(name) ? readGroup(values, "", species) : name,
    ...readGroup(values, "", { ...build, ...state }),
  };
  return [monster, readGroup(values, "", extraKeys)];
}

function unpackList(text: string | undefined, keys: MonsterKeys, extraKeys: Keys = {}): [PokemonMonster, object][] {
  return splitList(text ?? "").map((item, place) => within(String(place), () => unpack(item, keys, extraKeys)));
}

export const teamIn = (text: string | undefined, keys: MonsterKeys): PokemonMonster[] =>
  unpackList(text, keys).map(([monster]) => monster);

const goalKeys: Keys = { goal: "text", with: "text", uses: "number", chance: "percent" };
const someChance = is.unless(is.share(), (chance) => (chance === 0 ? problems.noChance() : undefined));
const terms = { uses: is.orElse(is.whole(1, 10), 1), chance: is.orElse(someChance, 1) };
const goalSchema = is.record({ goal: is.oneOf(goalKinds), with: is.optional(is.text()), ...terms });

export type LinkedGoal = Required<Pick<SpreadGoal, "goal" | "foe" | "uses" | "chance">> & { move?: string };

/** A goal is its foe, with further keys: `garchomp:goal~survive:with~earthquake:uses~2:chance~90`. */
export const goalsIn = (text: string | undefined, keys: MonsterKeys): LinkedGoal[] =>
  unpackList(text, keys, goalKeys).map(([foe, extras], place) => {
    const { with: move, ...goal } = within(String(place), () => is.parse(goalSchema, extras));
    return { ...goal, foe, move };
  });

const leastKeys = each("atLeast", stats, "number");
const termKeys: Keys = { uses: "number", chance: "percent" };
export const atLeastIn = (scenario: Scenario): object => readGroup(scenario, "spread", leastKeys).atLeast ?? {};

function checkEach<Item>(key: string, most: number, read: () => Item[], check: (item: Item) => unknown): void {
  within(key, () => {
    const items = read();
    is.parse(is.list(is.anything, most), items);
    for (const [place, item] of items.entries()) within(String(place), () => check(item));
  });
}

type Topic = BattleTopic<LightPokemonRules, PokemonMonster>;

export function buildingViews(keys: MonsterKeys): BattleLinkParts<LightPokemonRules, PokemonMonster>["views"] {
  const grid: Topic = {
    keys: { "grid.yours": "text", "grid.theirs": "text" },
    check(scenario, rules) {
      for (const team of ["yours", "theirs"] as const) {
        checkEach(`grid.${team}`, buildingLimits[team], () => teamIn(scenario[`grid.${team}`], keys), rules.stats);
      }
    },
  };
  const speed: Topic = {
    keys: { "speed.foes": ["as-they-are", "scarf", "paralysed"] },
    defaults: { "speed.foes": "as-they-are" },
  };
  const spread: Topic = {
    keys: {
      goals: "text",
      "spread.nature": ["any", "own"],
      "spread.odds": ["quoted", "true"],
      ...under("spread", leastKeys),
      ...under("goal", { kind: goalKinds, move: "text", ...termKeys }),
    },
    defaults: {
      "spread.nature": "any",
      "spread.odds": "quoted",
      ...under("goal", { kind: "survive", uses: "1", chance: "100" }),
    },
    check(scenario, rules) {
      checkEach(
        "goals",
        buildingLimits.goals,
        () => goalsIn(scenario.goals, keys),
        ({ goal, foe, move }) => [rules.stats(foe), goal === "outspeed" || rules.move(move as string)],
      );
      within("goal", () => {
        is.parse(is.record(terms), readGroup(scenario, "goal", termKeys));
        if (scenario["goal.move"] !== undefined) rules.move(scenario["goal.move"]);
      });
      const { perStat, total } = trainingIn(rules.dex);
      within("spread.atLeast", () => {
        const least = is.parse(is.table(stats, is.whole(0, perStat), 0), atLeastIn(scenario));
        const spent = stats.reduce((sum, stat) => sum + least[stat], 0);
        is.parse(is.whole(0, total), spent);
      });
    },
  };
  return {
    grid: { reads: ["a", "field", "assume", grid], except: ["assume.hits"] },
    speed: { reads: ["a", "field", speed] },
    spread: { reads: ["a", "b", "field", spread] },
  };
}
