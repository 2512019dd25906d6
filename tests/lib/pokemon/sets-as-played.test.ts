import { existsSync, readFileSync } from "node:fs";
import { Teams } from "@pkmn/sim";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { exportSets, importSets, load, rewriteSet } from "../../../web/lib/index.js";
import { nameKey } from "../../../web/lib/names.js";
import { asItBattles, asWritten } from "../../../web/lib/pokemon/formats/battle-form.js";

const [gen7, gen8, gen9, champions] = await Promise.all(
  ([7, 8, 9, "champions"] as const).map((generation) => load("pokemon", { generation })),
);
const backup = readFileSync("tests/fixtures/showdown-packed.txt", "utf8");

async function read(text, rules = gen9) {
  const { sets, problems } = await importSets(text, rules);
  expect(problems).toEqual([]);
  return sets;
}
const monstersIn = async (text, rules = gen9) => (await read(text, rules)).map(({ monster }) => monster);
const codesOf = ({ remarks }) => remarks.map(({ code }) => code);

test("a Tera type is a choice not yet made", async () => {
  const [monster] = await monstersIn("Garchomp\nTera Type: Fairy\n- Outrage");
  expect(monster).toEqual({ species: "garchomp", teraType: "fairy", moves: ["outrage"] });
  expect(gen9.attack({ attacker: monster, defender: monster, move: "Outrage" }).effectiveness).toBe(2);
});

test.each([
  ["gen9vgc2025regg", { generation: 9, level: 50, doubles: true, format: "vgc-reg-g" }],
  ["gen9vgc2024reghbo3", { generation: 9, level: 50, doubles: true, format: "vgc-reg-h" }],
  ["Gen 9 BSS Reg I", { generation: 9, level: 50, doubles: false, format: "gen9-singles" }],
  ["gen9doublesou", { generation: 9, level: 100, doubles: true }],
  ["gen9lc", { generation: 9, level: 5, doubles: false }],
  ["gen8vgc2020", { generation: 8, level: 50, doubles: true }],
  ["gen9championsvgc2026regma", { generation: "champions", level: 50, doubles: true, format: "champions-reg-m-a" }],
])("the heading %s gives the format", async (format, play) => {
  const text = `=== [${format}] Team ===\n\nGarchomp\n- Earthquake\n\nGible\nLevel: 100\n- Tackle\n`;
  const { sets, formats } = await importSets(text, gen9);
  expect(formats).toMatchObject([{ team: 1, ...play }]);
  const levelsOf = (list) => list.map(({ monster }) => gen9.profile(monster).level);
  expect(levelsOf(sets)).toEqual([play.level, 100]);
  expect(codesOf(sets[1]).includes("otherLevel")).toBe(play.level < 100);
  expect(levelsOf(await read(await exportSets(sets, gen9)))).toEqual([play.level, 100]);
});

test("a Champions team is known by its spreads, and never misread in silence", async () => {
  const text = "Garchomp\nEVs: 2 HP / 32 Atk / 32 Spe\nAdamant Nature\n- Earthquake\n\nSnorlax\nEVs: 32 HP\n- Rest";
  // (130 + 32 + 20) × 1.1, and 102 + 32 + 20
  expect(champions.stats((await monstersIn(text, champions))[0])).toMatchObject({ atk: 200, spe: 154 });
  expect((await read(text, champions)).flatMap(codesOf)).toEqual([]);
  const { sets, formats } = await importSets(text, gen9);
  expect(sets.map(codesOf)).toEqual([["statPoints"], ["statPoints"]]);
  expect(formats).toMatchObject([{ team: 0, generation: "champions", level: 50 }]);
  expect((await importSets("Garchomp\nEVs: 252 Atk", champions)).problems[0]?.message).toMatch(/0 to 32/);
  expect((await importSets("Garchomp\nEVs: 4 HP\n- Dig", gen9)).formats).toEqual([]);
});

test("a team's format is told even where none of its sets can be read", async () => {
  const { sets, formats } = await importSets("=== [gen9ou] A ===\nKingambit", gen7);
  expect([sets, formats[0]?.generation]).toEqual([[], 9]);
});

test("a set battles in the form that its item gives it, and is written back as it was", async () => {
  const [zard, zacian, valiant] = await monstersIn(
    `Charizard @ Charizardite Y\nAbility: Solar Power\n\nZacian @ Rusted Sword\n- Iron Head
    \nIron Valiant @ Booster Energy`,
  );
  const mega = asItBattles(gen9.dex, zard);
  expect(mega).toMatchObject({ species: "charizard-mega-y", ability: "drought" });
  expect(asWritten(gen9.dex, { ...mega, nature: "timid" }, zard)).toEqual({ ...zard, nature: "timid" });
  expect(asWritten(gen9.dex, { ...mega, item: "leftovers" }, zard).species).toBe("charizard-mega-y");
  const crowned = asItBattles(gen9.dex, zacian);
  expect(crowned).toMatchObject({ species: "zacian-crowned", moves: ["behemoth-blade"] });
  expect(asWritten(gen9.dex, crowned, zacian)).toEqual(zacian);
  expect(asItBattles(gen9.dex, valiant).boostedStat).toBe("auto");
});

test("the spellings of old teams, analyses and PKHeX", async () => {
  const [tauros, choices, pkhex] = await read(
    `Tauros-Paldea-Fire\n\nJirachi @ Leftovers / Life Orb\nJolly / Adamant Nature\n- Substitute / Iron Head
    \nPikachu\nGender: Female\nHeld Item: Light Ball\nShiny: Square`,
  );
  expect(tauros?.monster.species).toBe("tauros-paldea-blaze");
  expect(choices?.monster).toEqual({ species: "jirachi", item: "leftovers", nature: "jolly", moves: ["substitute"] });
  expect(choices?.notes).toContain("Of “Substitute / Iron Head”, only the first is taken.");
  expect(pkhex).toMatchObject({ monster: { gender: "female", item: "light-ball" }, extras: { shiny: true } });
  const text = "Pikachu\nGender: F\nHeld Item: Light Ball\n- Surf\n";
  const edited = { species: "pikachu", gender: "male", item: "light-ball", moves: ["surf"] };
  expect(await rewriteSet(text, 1, edited, gen9)).toBe("Pikachu (M) @ Light Ball\n- Surf\n");
});

test("a set of generation 2 has the EVs that it lists, Hidden Power's DVs, and no nature", async () => {
  const gen2 = await load("pokemon", { generation: 2 });
  const sets = await read("Zapdos (N)\nAbility: No Ability\nEVs: 252 Spe\nHardy Nature\n- Hidden Power [Ice]", gen2);
  // Ice needs a Defense DV of 13.
  expect(gen2.profile(sets[0].monster)).toMatchObject({ evs: { atk: 0, spe: 252 }, ivs: { atk: 31, def: 27 } });
  expect(codesOf(sets[0])).toEqual(["impliedIvs"]);
  for (const packed of [false, true]) {
    const [again] = await monstersIn(await exportSets(sets, gen2, { packed }), gen2);
    expect(gen2.stats(again)).toEqual(gen2.stats(sets[0].monster));
  }
});

test("a packed backup has its teams, abilities by slot, and forms", async () => {
  expect(await exportSets(await read(backup), gen9)).toBe(`=== [gen9vgc2025regg] Cups/Spring ===

Chompy (Garchomp) (F) @ Life Orb
Ability: Rough Skin
Level: 50
Shiny: Yes
Tera Type: Steel
EVs: 4 HP / 252 Atk / 252 Spe
Jolly Nature
- Earthquake
- Protect

Rotom-Wash @ Sitrus Berry
Ability: Levitate
Level: 50
EVs: 252 HP / 252 Def / 4 SpD
Bold Nature
IVs: 0 Atk
- Hydro Pump

=== [gen9ou] Ladder ===

Slug (Gastrodon-East) @ Leftovers
Ability: Sand Force
Level: 77
Happiness: 0
Pokeball: diveball
- Recover
- Earth Power
`);
});

test("an edit of a packed set leaves its neighbours as they were, and a mistake costs only its own set", async () => {
  const [, rotom] = await read(backup);
  const edited = await rewriteSet(backup, rotom, { ...rotom.monster, item: "leftovers" }, gen9);
  expect(edited).toBe(backup.replace("sitrusberry|0|hydropump", "Leftovers|Levitate|HydroPump"));
  const { sets, problems } = await importSets(backup.replace("lifeorb", "lifeorc"), gen9);
  expect(sets).toHaveLength(2);
  expect(problems[0]?.message).toMatch(/^Line 1: in set 1, the item/);
});

/** What Showdown makes of a team, without the differences of spelling and of defaults. */
function meaningOf(sets, level) {
  const keyOf = (_, value) => (typeof value === "string" ? nameKey(value) : value);
  const spread = (values, usual) => ["hp", "atk", "def", "spa", "spd", "spe"].map((stat) => values?.[stat] ?? usual);
  const meanings = sets.map((set) => [
    ...["species", "item", "ability", "nature", "gender", "teraType", "pokeball", "shiny"].map((key) => set[key] || ""),
    set.moves,
    spread(set.evs, 0),
    spread(set.ivs, 31),
    level ?? set.level ?? 100,
    set.happiness ?? 255,
    set.gigantamax ?? false,
  ]);
  return JSON.parse(JSON.stringify(meanings, keyOf));
}

async function expectLossless(text, rules) {
  const sets = await read(text, rules);
  const level = rules === champions ? 50 : undefined;
  const meant = meaningOf(Teams.import(text), level);
  expect(meaningOf(Teams.import(await exportSets(sets, rules)), level)).toEqual(meant);
  // The packed form has no place for a choice of moves, and Showdown drops its accents.
  const plain = Teams.import(text.replace(/^(- .*?) \/ .*/gm, "$1").replaceAll("é", "e"));
  const headless = sets.map(({ team: _, ...set }) => set);
  const packed = await exportSets(headless, rules, { packed: true });
  expect(meaningOf(Teams.unpack(packed.trim()), level)).toEqual(meaningOf(plain, level));
  const unpacked = await read(Teams.pack(plain), rules);
  expect(meaningOf(Teams.import(await exportSets(unpacked, rules)), level)).toEqual(meaningOf(plain, level));
}

test("a Hackmons spread gives its stats, and it and a choice of moves are written back", async () => {
  const text = "Mew\nEVs: 252 HP / 252 Atk / 252 Spe\nJolly Nature\n- Substitute / Iron Head\n";
  const sets = await read(text);
  // 2 × 100 + 31 + 63, then + 110 for HP, or + 5 and the nature
  expect(gen9.stats(sets[0].monster)).toEqual({ hp: 404, atk: 299, def: 236, spa: 212, spd: 236, spe: 328 });
  expect(codesOf(sets[0])).toEqual(["firstChoice", "uncappedEvs"]);
  expect(await exportSets(sets, gen9)).toBe(text);
});

test("Showdown reads both forms that we write, and we read what it packs", () =>
  expectLossless(readFileSync("tests/fixtures/showdown-team.txt", "utf8").replace(/^===.*\n/, ""), gen9));

const samples = "../shared/samples/showdown-teams.zip";

test.skipIf(!existsSync(samples))(
  `every real team loads and exports without loss (needs ${samples})`,
  async () => {
    const rulesOf = { champions, "gen7-singles": gen7, "gen8-singles": gen8, "gen9-vgc": gen9 };
    const teams = Object.entries(unzipSync(readFileSync(samples))).filter(([path]) => path.endsWith(".txt"));
    expect(teams.length).toBeGreaterThan(400);
    const failures: string[] = [];
    for (const [path, bytes] of teams) {
      const [text, rules] = [strFromU8(bytes), rulesOf[path.split("/")[0]]];
      await expectLossless(text, rules).catch((error) => failures.push(`${path}: ${error.message}`));
      const { formats } = await importSets(text, gen9);
      if ((formats[0]?.generation === "champions") !== (rules === champions)) failures.push(`${path}: wrong game`);
    }
    expect(failures).toEqual([]);
  },
  60_000,
);
