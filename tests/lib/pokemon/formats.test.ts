import { describe, expect, test } from "vitest";
import { example } from "../../../web/app/pokemon/formats/example.js";
import { load } from "../../../web/lib/index.js";
import { generations } from "../../../web/lib/pokemon/vocabulary.js";
import { pokemonLink } from "../../../web/link/pokemon/format.js";
import { parseLink } from "../../../web/link/scenario.js";

const rules = await load("pokemon");

describe.each(generations)("generation %s", (generation) => {
  test("every set of every format is a monster that the rules take", async () => {
    const own = await load("pokemon", { generation });
    expect(own.formats()[0]).toMatchObject({ generation, doubles: false });
    for (const format of own.formats()) {
      const { sets } = await own.realSets(format.slug);
      expect(sets.length).toBeGreaterThan(100);
      const refused = sets.flatMap(({ name, monster }) => {
        try {
          return own.profile(monster).level === format.level ? [] : name;
        } catch (error) {
          return `${name}: ${error}`;
        }
      });
      expect(refused).toEqual([]);
      expect(sets.reduce((sum, { weight }) => sum + weight, 0)).toBeCloseTo(1, 9);
    }
  });
});

test("a format's sets are those of its table, most used first", async () => {
  const { format, source, sets } = await rules.realSets("VGC Reg G");
  expect(format).toEqual({ slug: "vgc-reg-g", name: "VGC Reg G", generation: 9, level: 50, doubles: true });
  expect(source).toContain("1,228 public teams");
  const shares = sets.map(({ usage }) => usage as number);
  expect(shares).toEqual(shares.toSorted((a, b) => b - a));
  expect(sets.some(({ isOurs, monster }) => isOurs || monster.tera)).toBe(false);
});

test("a set is given as it battles", async () => {
  const { sets } = await rules.realSets("vgc-reg-i");
  const crowned = sets.filter(({ monster }) => monster.item === "rusted-shield");
  expect(crowned).toMatchObject([{ monster: { species: "zamazenta-crowned" }, broughtAs: { species: "zamazenta" } }]);
  expect(sets.find(({ monster }) => monster.item === "booster-energy")?.monster.boostedStat).toBe("auto");
});

test("singles go by tier, and say which sets are ours", async () => {
  const { sets } = await (await load("pokemon", { generation: 7 })).realSets("gen7-singles");
  expect(sets[0]).toMatchObject({ tier: "OU", isOurs: false });
  const weightOf = (species: string) =>
    sets.reduce((sum, { monster, weight }) => sum + (monster.species === species ? weight : 0), 0);
  expect(weightOf("landorus-therian") / weightOf("luvdisc")).toBeCloseTo(32);
  expect(sets.find(({ monster }) => monster.species === "luvdisc")?.isOurs).toBe(true);
  expect((await rules.realSets("gen9-singles")).sets.every(({ isOurs }) => isOurs)).toBe(true);
});

test("within a tier, higher base stats come first, and the source says so", async () => {
  const { sets, source } = await rules.realSets("gen9-singles");
  // Zamazenta and Kyurem have 660 in all, and Alomomola has 470.
  const species = [...new Set(sets.filter(({ tier }) => tier === "OU").map(({ monster }) => monster.species))];
  expect([...species.slice(0, 2), species.at(-1)]).toEqual(["kyurem", "zamazenta", "alomomola"]);
  expect(source).toContain("base stat total");
});

test("Champions' singles sets know only moves that their species learns", async () => {
  const champions = await load("pokemon", { generation: "champions" });
  const { sets } = await champions.realSets("champions-singles");
  const unlearnt = [];
  for (const { name, monster } of sets.filter(({ tier }) => tier)) {
    const { tm } = await champions.learnset(monster.species);
    unlearnt.push(...monster.moves.filter((move) => !tm.includes(move)).map((move) => `${name}: ${move}`));
  }
  expect(unlearnt).toEqual([]);
  expect(sets[0].tier).toBe("OU");
});

test("another generation's format is refused, and OpenMon has none", async () => {
  await expect(rules.realSets("gen7-singles")).rejects.toMatchObject({ field: "format" });
  expect((await load("openmon")).formats()).toEqual([]);
});

test("the opening example is each species' most used set", async () => {
  const link = pokemonLink(rules);
  const scenario = { ...link.defaults, ...parseLink(example) };
  const { sets } = await rules.realSets(scenario.format as string);
  for (const side of ["a", "b"] as const) {
    const first = sets.find(({ monster }) => monster.species === scenario[side]);
    expect(link.monster(scenario, side)).toEqual(first?.monster);
  }
});

test("a Mega is one set however teams name it, and has its own ability", async () => {
  const { sets } = await (await load("pokemon", { generation: "champions" })).realSets("champions-reg-m-b");
  expect(sets.filter(({ monster }) => monster.item === "charizardite-y")).toMatchObject([
    {
      monster: { species: "charizard-mega-y", ability: "drought" },
      broughtAs: { species: "charizard", ability: "blaze" },
    },
  ]);
});
