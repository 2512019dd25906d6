import { expect, test } from "vitest";
import { exportSets, importSets, load, rewriteSet } from "../../../web/lib/index.js";
import { fc } from "../support.js";

const [gen7, rules] = await Promise.all([7, 9].map((generation) => load("pokemon", { generation })));

const team = `=== [gen9ou] Folder/Sand ===

Chompy (Garchomp) (F) @ Choice Band
Trait: rough skin
Shiny: Yes
EVs: 252 Atk / 4 SpD / 252 Spe
Adamant Nature
- Earthquake
~ outrage

Gastrodon-East
[Storm Drain] @ Leftovers
EVs: 252 HP / 252+ Def / - Atk
- Recover

Not a species @ Nothing
- Surf`;

async function edit(text, index, changes, under = rules) {
  const { line, monster } = (await importSets(text, under)).sets[index];
  return rewriteSet(text, line, { ...monster, ...changes }, under);
}

test.each([
  [0, {}, "", ""],
  [0, { hp: 9, status: "burn" }, "", ""],
  [0, { item: "Life Orb" }, "Choice Band", "Life Orb"],
  [0, { item: undefined }, " @ Choice Band", ""],
  [0, { level: 50 }, "rough skin\n", "rough skin\nLevel: 50\n"],
  [0, { ability: "Sand Veil" }, "Trait: rough skin", "Ability: Sand Veil"],
  [0, { nature: undefined }, "Adamant Nature\n", ""],
  [0, { moves: ["Dig"] }, "- Earthquake\n~ outrage", "- Dig"],
  [1, { item: "Rocky Helmet" }, "East\n[Storm Drain] @ Leftovers", "East @ Rocky Helmet\nAbility: Storm Drain"],
  [1, { nature: "Calm" }, "252+ Def / - Atk", "252 Def\nCalm Nature"],
])("set %i with %j changes only its own lines", async (index, changes, was, now) => {
  const expected = team.replace(was, now);
  expect(await edit(team, index, changes)).toBe(expected);
  expect(await edit(team.replaceAll("\n", "\r\n"), index, changes)).toBe(expected.replaceAll("\n", "\r\n"));
});

test("what a rewritten line implied is kept", async () => {
  expect(await edit("Pikachu-Gmax", 0, { item: "Light Ball" })).toBe("Pikachu @ Light Ball\nGigantamax: Yes");
  expect(await edit("Mew\n- Hidden Power [Ice]\n", 0, { moves: ["Surf"] }, gen7)).toBe(
    "Mew\nIVs: 30 Atk / 30 Def\n- Surf\n",
  );
});

test("property: the text then reads as the edit, and as before in all else", async () => {
  const maybe = (...values) => fc.constantFrom(undefined, ...values);
  const changes = fc.record(
    {
      item: maybe("life-orb"),
      ability: maybe("levitate"),
      nature: maybe("timid"),
      level: maybe(5),
      gender: maybe("male"),
      teraType: maybe("fire"),
      evs: maybe({ spa: 8 }),
      ivs: maybe({ atk: 0 }),
      moves: maybe(["surf", "dig", "fly"]),
    },
    { requiredKeys: [] },
  );
  const read = async (text) => (await importSets(text, rules)).sets.map(({ line, notes, remarks, ...set }) => set);
  await fc.assert(
    fc.asyncProperty(fc.nat(1), changes, async (index, changed) => {
      const expected = await read(team);
      Object.assign(expected[index].monster, changed);
      expect(await read(await edit(team, index, changed))).toEqual(expected);
    }),
  );
});

test("an export keeps the heading, the nickname and the extras of an edited set", async () => {
  const [set] = (await importSets(team, rules)).sets;
  expect(await exportSets([{ ...set, monster: { ...set.monster, item: "Life Orb" } }], rules)).toContain(
    "=== [gen9ou] Folder/Sand ===\n\nChompy (Garchomp) (F) @ Life Orb\nAbility: Rough Skin\nShiny: Yes\n",
  );
});

test("bad input is refused", async () => {
  for (const line of [2, 16, "3"]) {
    await expect(rewriteSet(team, line, { species: "Mew" }, rules)).rejects.toMatchObject({ field: "line" });
  }
  await expect(edit(team, 0, { level: 0 })).rejects.toMatchObject({ field: "monster.level" });
  await expect(rewriteSet(new Uint8Array(), 1, {}, rules)).rejects.toMatchObject({ field: "text" });
});

test("a line's problem has a code", async () => {
  const { problems } = await importSets("Cinderace\n\nMew\nLevel: 101\nColour: red", gen7);
  expect(problems.map(({ line, code }) => `${line} ${code}`)).toEqual([
    "1 notInGeneration",
    "4 range",
    "5 unknownLabel",
  ]);
});

test("a form under the games' name is exported under Showdown's", async () => {
  const { sets } = await importSets("Raticate (Alolan)\n\nRex (Mega Charizard X)\n\nGastrodon (East)", rules);
  expect(await exportSets(sets, rules)).toBe("Raticate-Alola\n\nRex (Charizard-Mega-X)\n\nGastrodon-East\n");
});
