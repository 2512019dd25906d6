import { readFileSync } from "node:fs";
import { Teams } from "@pkmn/sim";
import { expect, test } from "vitest";
import { exportSets, InputError, importSets, load } from "../../../web/lib/index.js";
import { natures, stats, teraTypes, types } from "../../../web/lib/pokemon/vocabulary.js";
import { fc } from "../support.js";

const [gen7, gen9, openmon] = await Promise.all([load("pokemon", { generation: 7 }), load("pokemon"), load("openmon")]);
const team = readFileSync("tests/fixtures/showdown-team.txt", "utf8");
const content = ({ line, place, notes, remarks, ...set }) => set;

async function read(text, rules = gen9) {
  const { sets, problems } = await importSets(text, rules);
  expect(problems).toEqual([]);
  return sets;
}

test("the most sets that can be exported, at their wordiest, are imported", async () => {
  const [set] = await read(team);
  const extras = { shiny: true, happiness: 1, pokeball: "Poke Ball", dynamaxLevel: 1, gigantamax: true };
  const teamAt = (at) => ({ name: `Team ${at} ${"é".repeat(200)}` });
  const sets = Array.from({ length: 3000 }, (_, at) => ({ ...set, extras, team: teamAt(at) }));
  expect(await read(Buffer.from(await exportSets(sets, gen9)))).toHaveLength(3000);
});

test("a team gives monsters that the API takes, and is written back as it came", async () => {
  const sets = await read(team);
  expect(sets[0]).toEqual({
    nickname: "Chompy",
    monster: {
      species: "garchomp",
      gender: "female",
      item: "choice-band",
      ability: "rough-skin",
      teraType: "steel",
      evs: { atk: 252, spd: 4, spe: 252 },
      nature: "adamant",
      moves: ["earthquake", "dragon-claw"],
    },
    extras: { shiny: true },
    team: { number: 1, format: "gen9ou", folder: "Ladder", name: "Sand" },
    line: 3,
    notes: [],
    remarks: [],
  });
  // (2 × 130 + 31 + 63 + 5) × 1.1
  expect(gen9.stats(sets[0].monster).atk).toBe(394);
  expect(sets.map(({ monster }) => monster.species)).toEqual(["garchomp", "calyrex-ice", "gastrodon"]);
  expect(await exportSets(sets, gen9)).toBe(team);
});

test.each([
  ["Tatsugiri-Curly", "Tatsugiri", undefined],
  ["Reliance (Type: Null) @ Eviolite", "Type: Null", "Reliance"],
  ["Type: Null @ Eviolite", "Type: Null", undefined],
  ["Pikachu (Garchomp)", "Garchomp", "Pikachu"],
  ["M (Mew) (m)", "Mew", "M"],
  ["me @ home (Mew)", "Mew", "me @ home"],
  ["- (a) - (Mew) @ No Item", "Mew", "- (a) -"],
  ["Level: 5 (Mew)", "Mew", "Level: 5"],
  ["★ (Mew)", "Mew", "★"],
  ["Rotom (Wash)", "Rotom-Wash", undefined],
  ["Nidoran♀ (F)", "Nidoran-F", undefined],
  ["Charizard-Gmax", "Charizard", undefined],
])("the first line %s", async (text, species, nickname) => {
  const sets = await read(`Ditto\n- Transform\n\n${text}\n- Tackle`);
  expect(sets.map((set) => [gen9.profile(set.monster).name, set.nickname]).slice(1)).toEqual([[species, nickname]]);
});

const utf16 = Buffer.from(`\ufeff${team}`, "utf16le");
test.each([
  ["indented, with trailing spaces", team.replace(/^.+$/gm, "\t  $&  ")],
  ["without blank lines", team.replaceAll("\n\n", "\n")],
  ["double-spaced", team.replaceAll("\n", "\n\n")],
  ["with non-breaking spaces", team.replaceAll(" ", "\u00a0")],
  ["with a BOM and CRLF", Buffer.from(`\ufeff${team.replaceAll("\n", "\r\n")}`)],
  ["in UTF-16", new Uint8Array(utf16).buffer],
  ["in big-endian UTF-16", Buffer.from(utf16).swap16()],
  ["from a chat", `\`\`\`\n${team.replace(/^-/gm, "•")}\`\`\``],
  ["with Trait", team.replaceAll("Ability", "Trait")],
])("a team %s reads the same", async (_, text) => {
  expect((await read(text)).map(content)).toEqual((await read(team)).map(content));
});

test("letter case does not matter", async () => {
  const monsters = async (text) => (await read(text)).map(({ monster }) => monster);
  for (const text of [team.toLowerCase(), team.toUpperCase()])
    expect(await monsters(text)).toEqual(await monsters(team));
});

test("the newer form, and the older names of stats", async () => {
  const [newer, older] = await read(
    "Mew\n[Synchronize] @ Leftovers\n- Surf\n- \nEVs: - Atk / 252+ Spe (Timid)\nShiny\nMew\nEVs: 4 SDef / 252 Spd",
  );
  expect(newer.monster).toEqual({
    species: "mew",
    ability: "synchronize",
    item: "leftovers",
    moves: ["surf"],
    evs: { spe: 252 },
    nature: "timid",
  });
  expect(newer.extras).toEqual({ shiny: true });
  expect(older.monster.evs).toEqual({ spd: 4, spe: 252 });
});

test("Hidden Power has its type, and the IVs that Showdown gives it", async () => {
  for (const { name } of gen7.dex.types.all.filter(({ slug }) => !["normal", "fairy"].includes(slug))) {
    const text = `Magnezone\n- Hidden Power [${name}]`;
    const { ivs, moves } = gen7.profile((await read(text, gen7))[0].monster);
    expect({ ivs, moves }).toEqual({ ivs: Teams.import(text)[0].ivs, moves: [`Hidden Power ${name}`] });
  }
  const [{ monster }] = await read("Magnezone\nHidden Power: Ice\n- Hidden Power", gen7);
  expect(monster).toEqual({ species: "magnezone", moves: ["hidden-power-ice"] });
  expect(await exportSets([{ monster }], gen7)).toBe("Magnezone\nIVs: 31 HP\n- Hidden Power [Ice]\n");
});

test("a Tera type that the rules lack is reported and kept", async () => {
  const text = "Mew\nTera Type: Fire\n- Surf\n";
  for (const [rules, edition] of [
    [gen7, "generation 7"],
    [openmon, "OpenMon"],
  ]) {
    const sets = await read(text, rules);
    expect(sets[0].monster).toEqual({ species: "mew", moves: ["surf"] });
    expect(sets[0].notes).toEqual([`Tera Type Fire is kept for export, but has no effect in ${edition}.`]);
    expect(await exportSets(sets, rules)).toBe(text);
  }
});

test("teams of one name stay apart, and one for another generation says so", async () => {
  const text = "=== [gen7ou] A ===\n\nMew\n- Surf\n\n=== [gen7ou] A ===\n\nMew\n- Surf\n";
  const sets = await read(text);
  expect(sets.map(({ team }) => team.number)).toEqual([1, 2]);
  expect(sets[0].notes).toEqual(["Its team is for generation 7, but is read as generation 9."]);
  expect(await exportSets(sets, gen9)).toBe(text);
});

test.each([
  ["Mew\nEVs: 252", 2, /a number and a stat.*“252”/],
  ["Mew @ Leftovres", 1, /item.*“Leftovres”; the nearest are Leftovers/],
  ["Garchmop\n- Surf", 1, /species.*the nearest are Garchomp/],
  ["Mew\nAbilty: Static", 2, /“Abilty”.*the nearest are Ability/],
  ["Mew\nJoly Nature", 2, /the nearest are Jolly/],
  ["Mew\nJolly", 2, /not a species or a line of a set/],
  ["Mew\n- Surf\nPsychic", 3, /not a species or a line of a set/],
  ["Mew\n- Thunderbot", 2, /the nearest are Thunderbolt/],
  ["Mew\n- Catastropika", 2, /Z-Move/],
  ["Mew\nEVs: 253 Atk", 2, /Atk in EVs must be .* 0 to 252, not 253/],
  ["Mew\nEVs: 252 HP / 252 Atk / 8 Def", 2, /at most 510/],
  ["Mew\nEVs: 4 HP / 4 HP", 2, /HP twice/],
  ["Mew\nIVs: 0 Sped", 2, /“Sped” is not a stat/],
  ["Mew\nLevel: 1e2", 2, /1 to 100, not “1e2”/],
  ["Mew\nLevel: 5\nLevel: 6", 3, /given twice/],
  ["Mew\nEVs: + Spe / - Atk\nBold Nature", 3, /two natures, Timid and Bold/],
  ["Mew\n- Surf\n- Cut\n- Fly\n- Dig\n- Pound", 6, /“Pound” is a fifth/],
  ["- Surf", 1, /before any species/],
  ["Mew|||synchronize|surf||||||", 1, /packed form, but part is missing/],
  ["Mew|||synchronize|surf||4,4|||||", 1, /in set 1, a packed spread has six/],
  ["Mew (M)\nGender: Female", 2, /two genders/],
  ["x".repeat(301), 1, /limit of 300/],
])("%j is an error on its line, and spares the next set", async (text, line, words) => {
  const { sets, problems } = await importSets(`${text}\n\nDitto\n- Transform`, gen9);
  expect(problems).toMatchObject([{ line, message: expect.stringMatching(words) }]);
  expect(problems[0].message).toMatch(new RegExp(`^Line ${line}: `));
  expect(sets.map(({ monster }) => monster)).toEqual([{ species: "ditto", moves: ["transform"] }]);
});

test("limits", async () => {
  await expect(importSets(new Uint8Array(2 ** 23 + 1), gen9)).rejects.toThrow("limit of 8 MB");
  await expect(importSets("\n".repeat(100_000), gen9)).rejects.toThrow("limit of 100000 lines");
  await expect(importSets("Mew\n".repeat(3001), gen9)).rejects.toThrow("limit of 3000 sets");
  expect(await read("Mew\n".repeat(3000))).toHaveLength(3000);
  const { sets, problems, unlisted } = await importSets(`${"Mwe\n\n".repeat(2000)}Mew`, gen9);
  expect([sets.length, problems.length, unlisted]).toEqual([1, 50, 1950]);
});

test("calls that cannot work name the field", async () => {
  const fieldOf = (call) => call.catch((error) => error instanceof InputError && error.field);
  expect(await fieldOf(importSets(7, gen9))).toBe("file");
  expect(await fieldOf(importSets("Mew", await load("tuxemon")))).toBe("rules");
  expect(await fieldOf(exportSets([{ monster: { species: { from: "mew" } } }], gen9))).toBe("sets.0.monster.species");
  expect(await fieldOf(exportSets([{ monster: { species: "mew", level: 0 } }], gen9))).toBe("sets.0.monster.level");
});

const slugOf = ({ all }) => fc.constantFrom(...all.map(({ slug }) => slug));
const spread = (min, max) =>
  fc.dictionary(fc.constantFrom(...stats), fc.integer({ min, max }), { minKeys: 1, maxKeys: 2 });
/** Happiness is read into the monster, and stays among the extras too. */
const withHappiness = (set) =>
  "happiness" in set.extras ? { ...set, monster: { ...set.monster, happiness: set.extras.happiness } } : set;

const anySet = fc
  .record(
    {
      nickname: fc.stringMatching(/^[!-~]([ -~]{0,16}[!-~])?$/),
      monster: fc.record(
        {
          species: slugOf(gen9.dex.species),
          ability: slugOf(gen9.dex.abilities),
          item: slugOf(gen9.dex.items),
          nature: slugOf(natures),
          teraType: slugOf(teraTypes),
          gender: fc.constantFrom("male", "female"),
          level: fc.integer({ min: 1, max: 99 }),
          evs: spread(1, 252),
          ivs: spread(0, 30),
          moves: fc.array(slugOf({ all: gen9.dex.moves.all.filter(({ name }) => name !== "Hidden Power") }), {
            minLength: 1,
            maxLength: 4,
          }),
        },
        { requiredKeys: ["species", "ivs"] },
      ),
      extras: fc.record(
        {
          shiny: fc.constant(true),
          gigantamax: fc.constant(true),
          happiness: fc.nat(255),
          dynamaxLevel: fc.nat(10),
          pokeball: fc.constant("Dive Ball"),
          hiddenPower: slugOf(types),
        },
        { requiredKeys: [] },
      ),
    },
    { requiredKeys: ["monster", "extras"] },
  )
  .map(withHappiness);

test("a pasted Happiness sets the power of Return", async () => {
  const [{ monster }] = await read("Snorlax\nHappiness: 160\n- Return", gen7);
  expect(gen7.attack({ attacker: monster, defender: { species: "Mew" }, move: "Return" })).toMatchObject({
    min: 76,
    max: 90,
  });
});

test("any sets survive a round trip", () =>
  fc.assert(
    fc.asyncProperty(fc.array(anySet, { maxLength: 6 }), async (sets) => {
      expect((await read(await exportSets(sets, gen9))).map(content)).toEqual(sets);
    }),
    { numRuns: 500 },
  ));

test("any sets survive being packed, but for the marks that it cannot hold in a nickname", () =>
  fc.assert(
    fc.asyncProperty(fc.array(anySet, { maxLength: 6 }), async (given) => {
      const sets = given.filter(({ nickname = "" }) => !/[|[\]]/.test(nickname));
      expect((await read(await exportSets(sets, gen9, { packed: true }))).map(content)).toEqual(sets);
    }),
    { numRuns: 200 },
  ));

test("every species, ability, item and move survives one", async () => {
  const { species, abilities, items, moves } = gen9.dex;
  const at = ({ all }, index) => all[index % all.length].slug;
  const monsters = species.all.map(({ slug }, index) => ({
    species: slug,
    ability: at(abilities, index),
    item: at(items, index),
    ivs: { spe: 0 },
    moves: [at(moves, index)],
  }));
  const text = await exportSets(
    monsters.map((monster) => ({ monster })),
    gen9,
  );
  expect((await read(text)).map(({ monster }) => monster)).toEqual(monsters);
});

test("any text or bytes give problems, or sets that the API takes", () => {
  const piece = fc.oneof(fc.constantFrom(...team.split(/\b/), "__proto__", "[", "]"), fc.string({ unit: "binary" }));
  const line = fc.oneof(fc.constantFrom(...team.split("\n")), fc.string({ unit: piece, maxLength: 5 }));
  const text = fc.array(line, { maxLength: 8 }).map((lines) => lines.join("\n"));
  return fc.assert(
    fc.asyncProperty(fc.oneof(text, fc.uint8Array()), async (file) => {
      const { sets, problems } = await importSets(file, gen9);
      for (const { monster } of sets) expect(gen9.stats(monster).hp).toBeGreaterThan(0);
      for (const { line, message } of problems) expect(message).toMatch(new RegExp(`^Line ${line}: (?!.*undefined)`));
    }),
    { numRuns: 500 },
  );
});
