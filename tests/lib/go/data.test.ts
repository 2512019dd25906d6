import { expect, test } from "vitest";
import { generate } from "../../../scripts/lib/go/dex.mjs";
import { parseGroup, readMasterfile } from "../../../scripts/lib/go/masterfile.mjs";
import { go } from "./support.js";

const { species, moves, leagues } = go.dex;
const masterfile = readMasterfile();

test("an entry that cannot be read fails the build", () => {
  const file = (count, body) =>
    `// Generated from it, ${count} entries.\nexport type A = S<Move<"ONE", {\n${body}\n}>>;`;
  expect(parseGroup("moves", file(1, "power: 5;\nmore: [object];"))).toEqual([{ id: "ONE", power: 5, more: [{}] }]);
  expect(() => parseGroup("moves", file(2, "power: 5;"))).toThrow("1 of 2 entries of moves could be read");
  expect(() => parseGroup("moves", file(1, "power: number;"))).toThrow("ONE is not a plain literal");
});

test.for([
  ["trainerMoves", "energyDelta", "costs no energy"],
  ["trainerMoves", "power", "no move has a power"],
  ["trainerMoves", "durationTurns", "no fast move has a length"],
  ["raidMoves", "durationMs", "has no figures for raids"],
  ["forms", "stats", "has no base stats"],
  ["forms", "quickMoves", "most species lack"],
  ["forms", "evolutionBranch", "nothing evolves"],
  ["leagues", "pokemonCondition", "has no CP cap"],
])("%s without %s fails the build", async ([group, key, message]) => {
  const changed = { ...masterfile, [group]: masterfile[group].map((entry) => ({ ...entry, [key]: undefined })) };
  await expect(generate(changed)).rejects.toThrow(new RegExp(`pogo-masterfile-types has changed: .*${message}`));
});

test("every form in the data has its stats and its moves in one species of the dex", () => {
  const { all } = species;
  const missed = masterfile.forms.filter(({ id, form, stats, quickMoves = [], cinematicMoves = [] }) => {
    const wanted = [stats.baseAttack, stats.baseDefense, stats.baseStamina].join();
    const holdsIt = ({ slug, number, baseStats }) =>
      number === Number(id.slice(1, 5)) &&
      Object.values(baseStats).join() === wanted &&
      Object.values(go.learnset(slug)).flat().length >= new Set([...quickMoves, ...cinematicMoves]).size;
    return form && !all.some(holdsIt);
  });
  expect(missed.map(({ id }) => id)).toEqual([]);
});

test("moves have the game's figures", () => {
  expect(go.dex.date).toMatch(/^2\d{3}-\d\d-\d\d$/);
  expect(moves.find("Counter")).toMatchObject({
    isFast: true,
    trainer: { power: 8, energy: 6, turns: 2 },
    raid: { power: 13, energy: 9, seconds: 1 },
  });
  expect(moves.find("Dragon Breath").trainer).toEqual({ power: 3, energy: 4, turns: 1 });
  expect(moves.find("Close Combat").trainer.buffs).toEqual({ chance: 1, self: { defense: -2 } });
  expect(moves.find("Night Slash").trainer.buffs).toEqual({ chance: 0.125, self: { attack: 1 } });
  expect(moves.all.filter(({ slug }) => slug.startsWith("hidden-power"))).toHaveLength(16);
  expect(["Surf", "Surf+", "weather ball fire"].map((name) => moves.find(name).slug)).toEqual([
    "surf",
    "surf-plus",
    "weather-ball-fire",
  ]);
});

test.for([
  ["Swampert", "hydro-cannon", "elite"],
  ["Sableye", "return", "purified"],
  ["Rayquaza", "dragon-ascent", "special"],
  ["Zacian-Crowned", "behemoth-blade", "special"],
  ["Dialga-Origin", "roar-of-time", "legacy"],
  ["Dragonite-Mega", "outrage-plus", "mega"],
  ["Morpeko-Hangry", "aura-wheel-dark", undefined],
  ["Genesect-Douse", "techno-blast-water", "elite"],
])("%s learns %s, marked %s", ([name, slug, mark]) => {
  const learnt = go.learnset(name).charged.filter((move) => move.slug === slug);
  expect(learnt.map((move) => move.mark)).toEqual([mark]);
});

test("the data decides what is predicted, and what evolves", () => {
  const isPredicted = (name) => species.find(name).isPredicted;
  expect(["Goodra-Hisui", "Basculegion", "Dragonite-Mega", "Raichu-Mega-X"].map(isPredicted)).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(species.all.filter((each) => each.isPredicted)).toHaveLength(52);
  expect(species.find("Meltan").evolutions).toEqual(["melmetal"]);
  expect(species.find("Vulpix-Alola").evolutions).toEqual(["ninetales-alola"]);
});

test("leagues keep their caps, bans, lists and types", () => {
  expect(leagues.all.slice(0, 3).map(({ slug, cpCap }) => `${slug} ${cpCap}`)).toEqual([
    "great 1500",
    "ultra 2500",
    "master 6000",
  ]);
  const allowed = (league, names) => names.filter((name) => go.allowedIn(league, name));
  expect(allowed("great", ["Azumarill", "Ditto", "Shedinja", "Sableye-Mega"])).toEqual(["Azumarill"]);
  expect(allowed("mega-great", ["Sableye-Mega"])).toEqual(["Sableye-Mega"]);
  expect(allowed("fantasy", ["Azumarill", "Medicham"])).toEqual(["Azumarill"]);
  expect(allowed("little", ["Bulbasaur", "Venusaur"])).toEqual(["Bulbasaur"]);
  expect(allowed("retro", ["Rattata", "Rattata-Alola"])).toEqual(["Rattata"]);
});
