import { describe, expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { search } from "../../../web/lib/names.js";
import { refusal } from "../support.js";

const [pokemon, go] = await Promise.all([load("pokemon"), load("go")]);
const offered = (entries, typed) => search(entries, typed).map(({ name }) => name);

describe.each([
  ["Pokémon", pokemon],
  ["GO", go],
])("the forms of %s", (_, rules) => {
  const { species } = rules.dex;

  test.each([
    ["Alolan Ninetales", "Ninetales-Alola"],
    ["alolan-ninetales", "Ninetales-Alola"],
    ["Raticate (Alolan)", "Raticate-Alola"],
    ["Raticate (Alola Form)", "Raticate-Alola"],
    ["Galarian Mr. Mime", "Mr. Mime-Galar"],
    ["Hisuian Zoroark", "Zoroark-Hisui"],
    ["Paldean Tauros (Blaze Breed)", "Tauros-Paldea-Blaze"],
    ["Galarian Darmanitan (Zen Mode)", "Darmanitan-Galar-Zen"],
    ["Mega Charizard X", "Charizard-Mega-X"],
    ["Mega Gengar", "Gengar-Mega"],
    ["Primal Groudon", "Groudon-Primal"],
    ["Giratina Altered", "Giratina"],
    ["Giratina (Origin Forme)", "Giratina-Origin"],
    ["Landorus Incarnate", "Landorus"],
    ["Wash Rotom", "Rotom-Wash"],
    ["Black Kyurem", "Kyurem-Black"],
    ["Dusk Mane Necrozma", "Necrozma-Dusk-Mane"],
    ["Shadow Rider Calyrex", "Calyrex-Shadow"],
    ["Urshifu (Rapid Strike Style)", "Urshifu-Rapid-Strike"],
    ["Zacian (Crowned Sword)", "Zacian-Crowned"],
    ["Indeedee (Female)", "Indeedee-F"],
    ["Nidoran♂", "Nidoran-M"],
  ])("%s is %s, in a call and in a picker", (typed, name) => {
    expect(species.find(typed)?.name).toBe(name);
    expect(rules.stats({ species: typed })).toEqual(rules.stats({ species: name }));
    expect(offered(species.all, typed)[0]).toBe(name);
  });

  test("every regional form and Mega is found as the games write it", () => {
    const words = { Alola: "Alolan", Galar: "Galarian", Hisui: "Hisuian", Paldea: "Paldean", Mega: "Mega" };
    const forms = species.all.map(({ name }) => /^(.+?)-(Alola|Galar|Hisui|Paldea|Mega)\b-?(.*)$/.exec(name));
    expect(forms.filter(Boolean).length).toBeGreaterThan(100);
    for (const [name, base, form, rest] of forms.filter(Boolean)) {
      expect(species.find(`${words[form]} ${base} ${rest}`)?.name).toBe(name);
      expect(species.find(`${base} (${words[form]} ${rest})`)?.name).toBe(name);
    }
  });

  test("a form that does not exist is refused, and a misspelt one is suggested", () => {
    for (const typed of ["Alolan Garchomp", "Mega", "Form", ""]) expect(species.find(typed)).toBeUndefined();
    const message = (typed) => refusal(() => rules.stats({ species: typed })).message;
    expect(message("Alolan Ninetails")).toContain("the nearest are Ninetales-Alola");
    expect(message("Mega Charizard")).toContain("Charizard-Mega-X, Charizard-Mega-Y");
  });
});

test("only species take their words in any order", () => {
  expect(pokemon.dex.moves.find("Punch Fire")).toBeUndefined();
  expect(pokemon.dex.moves.find("Scary")).toBeUndefined();
});

describe("search", () => {
  const { species, moves } = pokemon.dex;

  test("puts the name itself first, then names that start with it, then words that do, then the rest", () => {
    const entries = ["Scrabble", "Big Crab", "Crabby", "Crab", "Lobster"].map((name) => ({ name }));
    expect(offered(entries, "crab")).toEqual(["Crab", "Crabby", "Big Crab", "Scrabble"]);
    expect(search(entries, " ")).toEqual(entries);
    expect(offered(moves.all, "zzz")).toEqual([]);
  });

  test.each([
    ["Galarian Slowking", "Slowking-Galar"],
    ["Mega Charizard Y", "Charizard-Mega-Y"],
    ["Giratina (Altered Forme)", "Giratina"],
  ])("offers the right form at each letter of %s", (typed, name) => {
    for (let length = 1; length <= typed.length; length++) {
      expect(offered(species.all, typed.slice(0, length)), typed.slice(0, length)).toContain(name);
    }
  });
});
