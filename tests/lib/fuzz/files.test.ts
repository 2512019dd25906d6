import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { parse as parseYaml } from "yaml";
import {
  exportSets,
  importMod,
  importSave,
  importSets,
  load,
  loadWorkshop,
  loadWorld,
  nextFights,
} from "../../../web/lib/index.js";
import { lineOf, readFoes } from "../../../web/link/go/foe-text.js";
import { foeOf } from "../../../web/link/go/foes.js";
import { goLink } from "../../../web/link/go/format.js";
import { monsterOfSaved, valueOfSaved } from "../../../web/link/go/saved.js";
import { KeptFoes } from "../../../web/storage/go-foes.js";
import { readSavedFile, writeSavedFiles } from "../../../web/storage/saved-format.js";
import device from "../../fixtures/compatibility/device.json";
import savedMonsters from "../../fixtures/saved-monsters-v1.json";
import { journey, pebble, saveOf0434, saveOf2024 } from "../../fixtures/saves.js";
import designs from "../../fixtures/workshop-v1.json";
import { fc } from "../support.js";
import { valeMod } from "../tuxemon/checkout-fixtures.js";
import { emberMod, filesOf, zipOf } from "../tuxemon/mod-fixtures.js";
import { expectSound } from "../views.js";
import { fuzz, mutatedBytes, mutatedJsonFile, mutatedText, mutatedTree, unlessRefused } from "./support.js";

const [tuxemon, pokemon, workshop] = await Promise.all([load("tuxemon"), load("pokemon"), loadWorkshop()]);

/** What an importer accepts, its rule set must be able to use. */
function expectUsable(rules, monster, foe) {
  expectSound(rules.growth(monster));
  for (const move of rules.profile(monster).moves) {
    expectSound(rules.attack({ attacker: monster, defender: { species: foe, level: 20 }, move }));
  }
}

const boosted = { slug: "ram", custom_boosts: { power_boost: 0.2, accuracy_boost: 0.1 } };
const burdened = { ...pebble, moves: [boosted], held_item: { slug: "die" }, status: [{ slug: "poison" }], bond: 30 };
const save = {
  version: 3,
  npc_state: { ...journey, monsters: [burdened], monster_boxes: { Kennel: [{ slug: "nut", level: 5 }] } },
};

fuzz(
  "Tuxemon saves",
  300,
  fc.oneof(
    ...[save, saveOf0434, saveOf2024].map((each) => mutatedJsonFile(each)),
    mutatedBytes(gzipSync(JSON.stringify(save))),
  ),
  async (file) => {
    const read = await unlessRefused(() => importSave(file, tuxemon));
    const { party = [], boxes = [], daycare = [], bag = [], progress = {} } = read ?? {};
    expectSound([bag, await nextFights(progress, tuxemon)]);
    for (const { monster, problem } of [...party, ...daycare, ...boxes.flatMap(({ monsters }) => monsters)]) {
      if (monster) expectUsable(tuxemon, monster, "nut");
      else expect(problem).toBeTypeOf("string");
    }
  },
);

const asJson = ([path, text]) =>
  mutatedTree(parseYaml(text)).map((tree) => ({
    [path]: "",
    [path.replace("yaml", "json")]: JSON.stringify(tree) ?? "",
  }));
const asYaml = ([path, text]) => mutatedText(text).map((changed) => ({ [path]: changed }));
const changedFiles = fc.oneof(...Object.entries(emberMod).flatMap((file) => [asJson(file), asYaml(file)]));
const mods = fc.oneof(
  { weight: 5, arbitrary: changedFiles.map((changed) => filesOf({ ...emberMod, ...changed })) },
  mutatedBytes(zipOf(emberMod)),
);

fuzz("Tuxemon mods", 40, mods, async (source) => {
  const imported = await unlessRefused(() => importMod(source));
  for (const name of imported ? ["tuxemon", "tuxemon-design"] : []) {
    const rules = await load(name, { data: imported.data });
    const species = imported.mod.tables.species.find(({ slug }) => rules.dex.species.find(slug))?.slug ?? "nut";
    const moves = imported.mod.tables.techniques.map(({ slug }) => slug).filter((slug) => rules.dex.moves.find(slug));
    const monster = { species, level: 20, warm: rules.dex.warmTastes.find("smoky")?.slug, moves: [...moves, "ram"] };
    expectUsable(rules, monster, species);
    expectSound(rules.duel({ a: { ...monster, hp: 1 }, b: { species, level: 20, hp: 1 } }));
  }
});

const changedIn = (pattern) =>
  fc.oneof(
    ...Object.entries(valeMod)
      .filter(([path]) => pattern.test(path))
      .map(([path, text]) =>
        fc.oneof(mutatedText(text), mutatedBytes(Buffer.from(text))).map((file) => ({ [path]: file })),
      ),
  );

async function expectSoundWorld(changed) {
  const imported = await unlessRefused(() => importMod(filesOf({ ...valeMod, ...changed })));
  if (!imported) return;
  const rules = await load("tuxemon", { data: imported.data });
  const world = await loadWorld(rules);
  const { trainers = [], places = [], encounters = [] } = imported.mod.world ?? {};
  for (const { slug, party } of trainers) {
    expect(world.trainers.find(slug)).toBeDefined();
    for (const { species, level } of party) expectSound(rules.stats({ species, level }));
  }
  for (const { species, maxLevel } of encounters) expectSound(rules.stats({ species, level: maxLevel }));
  for (const { name } of [...trainers, ...places]) expect(name).toMatch(/^\P{Cc}{1,80}$/u);
}

fuzz("Tuxemon maps", 60, changedIn(/maps|npc|encounter/), expectSoundWorld);
fuzz("Tuxemon names", 30, changedIn(/\.po$/), expectSoundWorld);

fuzz("saved-monster files", 500, mutatedJsonFile(savedMonsters), async (file) => {
  const texts = (await unlessRefused(() => readSavedFile(file))) ?? [];
  expect(writeSavedFiles(texts).flatMap((each) => readSavedFile(each))).toEqual(texts);
});

const go = await load("go");
const foeList = "1. Azumarill\nShadow Swampert, 0/14/14, Lv 19\nmedicham,COUNTER,ICE_PUNCH,PSYCHIC,49.5,5,15,15\n";

fuzz("GO's pasted lists", 50, mutatedText(foeList), (text) => {
  const { items, problems } = readFoes(go, text);
  expectSound(problems.map((problem) => problem.replace(/“.*”/s, "")));
  const written = items.map((item) => lineOf(go.dex, foeOf(item))).join("\n");
  expect(readFoes(go, written)).toEqual({ items, problems: [] });
});

const stored = (key) => JSON.parse(device.localStorage[`tuxcalc.${key}`]);

fuzz("GO's kept list", 100, mutatedTree(stored("go-foes.list")), (tree) => {
  const kept = new KeptFoes(() => ({ getItem: () => JSON.stringify(tree) ?? null })).read();
  for (const item of kept) expect(lineOf(go.dex, foeOf(item))).toBeTypeOf("string");
});

const link = goLink(go);

fuzz("GO's saved Pokémon", 100, mutatedTree(stored("saved.1798190000001-1-2").monster), async (saved) => {
  // The store hands over only objects.
  if (saved?.constructor !== Object) return;
  const monster = await unlessRefused(() => monsterOfSaved(link, saved));
  if (monster) expectSound([go.profile(monster), valueOfSaved(link, saved)]);
});

const team = readFileSync("tests/fixtures/showdown-team.txt");

const packedTeam = readFileSync("tests/fixtures/showdown-packed.txt");
const setFiles = fc.oneof(...[team, packedTeam].flatMap((file) => [mutatedText(String(file)), mutatedBytes(file)]));

fuzz("Showdown sets", 300, setFiles, async (file) => {
  const { sets = [] } = (await unlessRefused(() => importSets(file, pokemon))) ?? {};
  for (const { monster } of sets) expectUsable(pokemon, monster, "gible");
  for (const packed of [false, true]) {
    const again = await importSets((await exportSets(sets, pokemon, { packed })) || "\n", pokemon);
    expect(again.sets.map(({ monster }) => pokemon.stats(monster))).toEqual(
      sets.map(({ monster }) => pokemon.stats(monster)),
    );
  }
});

async function expectWorkable({ moves, species }) {
  expect(workshop.readJson(workshop.writeJson({ moves, species }))).toEqual({ moves, species });
  const { custom } = workshop.fit(pokemon, { moves, species });
  const rules = pokemon.withCustom(custom);
  for (const { name } of custom.species) expectUsable(rules, { species: name }, "gible");
  for (const { name } of custom.moves) expectUsable(rules, { species: "gible", moves: [name] }, "gible");
  for (const [kind, list] of Object.entries({ moves, species })) {
    expect((await workshop.readCsv(workshop.writeCsv(kind, list)))[kind]).toHaveLength(list.length);
  }
}

fuzz("workshop JSON", 150, mutatedJsonFile(designs), async (file) => {
  const read = await unlessRefused(() => workshop.readJson(file));
  if (read) await expectWorkable(read);
});

const sheets = ["moves", "species"].map((kind) => workshop.writeCsv(kind, designs[kind]));
const sheetFiles = fc.oneof(...sheets.flatMap((text) => [mutatedText(text), mutatedBytes(Buffer.from(text))]));

fuzz("workshop CSV", 150, sheetFiles, async (file) => {
  const read = await unlessRefused(() => workshop.readCsv(file));
  if (read) await expectWorkable(read);
});
