import { describe, expect, test } from "vitest";
import { flipSentences, headlineOf, momentsOf } from "../../../web/lib/go/matchup-words.js";
import { admit } from "../../../web/link/admit.js";
import { withDefaults } from "../../../web/link/format.js";
import { goDuelOf, matchupReports, matchupsQuestionOf } from "../../../web/link/go/arena-questions.js";
import { lineOf, readFoes } from "../../../web/link/go/foe-text.js";
import { foeOf } from "../../../web/link/go/foes.js";
import { goLink } from "../../../web/link/go/format.js";
import { edited } from "../../../web/link/mend.js";
import { choosingSpecies } from "../../../web/link/monster.js";
import { parseLink } from "../../../web/link/scenario.js";
import { KeptFoes } from "../../../web/storage/go-foes.js";
import device from "../../fixtures/compatibility/device.json";
import { go } from "./support.js";

const link = goLink(go);
const opened = (text) => withDefaults(link, admit(link, parseLink(text)).scenario);

describe("matchups", () => {
  // Cross Chop knocks either out at once, so the higher Attack wins, with 60 of 122 HP.
  const machamp = (attack) => ({
    species: "machamp",
    level: 17,
    ivs: { attack },
    hp: 60,
    energy: 35,
    moves: ["counter", "cross-chop"],
  });
  const question = { a: machamp(14), foes: [13, 14, 15].map(machamp), shields: { a: 0, b: 0 } };

  test("count wins, even fights and losses, and find what other IVs flip", () => {
    const result = go.matchups({ ...question, compare: machamp(15) });
    expect(result.rows.map(({ verdict, win, rating, isFlipped }) => [verdict, win, rating, isFlipped])).toEqual([
      ["win", 1, 745, false],
      ["even", 0.5, 499.5, true],
      ["lose", 0, 254, true],
    ]);
    expect(result.tally).toEqual({ win: 1, even: 1, lose: 1, unsure: 0, rating: expect.closeTo(499.5) });
    expect(result.comparedTally).toMatchObject({ win: 2, even: 1, lose: 0 });
    expect(flipSentences(result)).toEqual(["It now beats Machamp.", "It is now even with Machamp."]);
    expect(result.remarks.map(({ code }) => code)).toContain("priorityTie");
  });

  test.for([
    [{ foes: [] }, "foes"],
    [{ foes: Array(101).fill(machamp(0)) }, "foes"],
    [{ foes: [machamp(0), { species: "nobody" }] }, "foes.1.species"],
    [{ foes: [{ ...machamp(0), energy: 101 }] }, "foes.0.energy"],
    [{ compare: machamp(16) }, "compare.ivs.attack"],
    [{ shields: { b: 3 } }, "shields.b"],
  ])("refuse bad input by its field (%#)", ([change, field]) => {
    expect(() => go.matchups({ ...question, ...change })).toThrow(expect.objectContaining({ field }));
  });

  test("a league's strongest keep its rules, and differ from each other", () => {
    const cup = go.dex.leagues.all.find(({ types }) => types);
    const { strongest, remarks } = go.leagueStrongest({ league: cup.slug, top: 12 });
    const records = strongest.map(({ monster }) => go.dex.species.find(monster.species));
    expect(new Set(records).size).toBe(12);
    for (const [place, { slug, types, isPredicted }] of records.entries()) {
      expect([isPredicted, cup.banned.includes(slug)]).toEqual([false, false]);
      expect(types.some((type) => cup.types.includes(type))).toBe(true);
      expect(go.stats(strongest[place].monster).cp).toBeLessThanOrEqual(cup.cpCap);
    }
    expect(remarks.map(({ code }) => code)).toContain("ownStrongest");
  });
});

test.for([
  [{ win: 1 - 1e-13, unresolved: 1e-13 }, "You win"],
  [{ win: 1 - 1e-13, lose: 1e-13 }, "You win >99.99%"],
  [{ win: 0.9, unresolved: 0.1 }, "You win 90–100%"],
  [{ lose: 0.75, draw: 0.25 }, "You lose 75%"],
])("a headline is sure only if every line ends alike: %j", ([chances, text]) => {
  expect(headlineOf({ win: 0, lose: 0, draw: 0, unresolved: 0, gap: 0, ...chances })).toBe(text);
});

test("a timeline gathers its runs of fast moves, as the sheet's first duel does", () => {
  const { timeline } = go.duel({
    a: { species: "swampert", level: 17.5, moves: ["mud-shot", "hydro-cannon"], shields: 0 },
    b: { species: "talonflame", level: 21, moves: ["incinerate", "fly"], shields: 1 },
    policy: { a: "at-once", b: "at-once" },
  });
  expect(momentsOf(timeline)[0]).toMatchObject({
    turn: 10,
    text: "5 × Mud Shot, 2 × Incinerate",
    a: { hp: 112, energy: 45 },
    b: { hp: 113, energy: 40 },
  });
});

describe("links", () => {
  // Azumarill 0/15/15 is published as rank 1 at level 45.5.
  const azumarill = "a=azumarill&a.ivs.attack=0";

  test("fit a duel to the league, unless they give a level", () => {
    expect(goDuelOf(link, opened(`view=duel&${azumarill}`)).a).toMatchObject({ level: 45.5, shields: 1 });
    expect(goDuelOf(link, opened(`view=duel&${azumarill}&b.level=20`)).a.level).toBe(40);
    expect(goDuelOf(link, opened(`view=duel&${azumarill}&cpCap=2500`)).a.level).toBe(50);
  });

  test("fit it on coming from another view, and keep the monster's own level", () => {
    const { scenario } = edited(link, parseLink(`view=league&${azumarill}&a.level=12`), { view: "duel" });
    expect(scenario["a.level"]).toBe("12");
    expect(goDuelOf(link, withDefaults(link, scenario)).a.level).toBe(45.5);
  });

  test("keep their own levels when 40 is typed", () => {
    const { scenario } = edited(link, parseLink("view=duel&a.level=20"), { "a.level": "40" });
    expect(goDuelOf(link, withDefaults(link, scenario)).a.level).toBe(40);
  });

  test("take HP up to that of the level that it fights at", () => {
    expect(admit(link, parseLink(`view=duel&${azumarill}&a.hp=196`)).rejected).toEqual([]);
    expect(admit(link, parseLink(`view=duel&${azumarill}&a.hp=197`)).rejected).toMatchObject([{ field: "a.hp" }]);
  });

  test("keep the way of playing for a new species, but not the last one's state", () => {
    const before = parseLink("view=duel&a.energy=30&a.shields=2&policy.a=at-once");
    const { scenario } = edited(link, before, choosingSpecies(link, before, "a", "medicham"));
    expect(scenario).toEqual({ view: "duel", a: "medicham", "policy.a": "at-once" });
  });

  test("give a listed foe its rank 1 IVs and level, drop one that is wrong, and name one that is banned", () => {
    const scenario = opened("view=everyone&foes=azumarill,nobody,shedinja:10&a.shields=0&b.shields=0&policy.b=at-once");
    const { rows, notes } = [...matchupReports(go, matchupsQuestionOf(link, scenario))].at(-1);
    expect(rows.map(({ foe }) => foe)).toMatchObject([
      { level: 45.5, ivs: { attack: 0, defense: 15, stamina: 15 } },
      { level: 10 },
    ]);
    expect(notes).toContain("The Great League does not allow Shedinja.");
  });
});

describe("a typed list", () => {
  test.for([
    ["azumarill, Medicham; Galarian Stunfisk", ["azumarill", "medicham", "stunfisk-galar"]],
    ["1. Shadow Swampert 0/14/14 Lv 19\r\n\r\n- Machamp (Shadow)", ["swampert:shadow:0-14-14:19", "machamp:shadow"]],
    ["swampert_shadow,MUD_SHOT,SURF,19,0,14,14", ["swampert:shadow:0-14-14:19:mud-shot:surf"]],
    ["Gengar\tShadow Claw / Shadow Ball", ["gengar:shadow-claw:shadow-ball"]],
    ["Type: Null\nPorygon2\nporygon 2", ["type-null", "porygon2"]],
  ])("reads %j", ([text, items]) => {
    expect(readFoes(go, text)).toEqual({ items, problems: [] });
    expect(readFoes(go, items.map((item) => lineOf(go.dex, foeOf(item))).join("\n")).items).toEqual(items);
  });

  test("names each line that is wrong", () => {
    expect(readFoes(go, "Azumarill\nMedichamp\n\nLapras 16/0/0\nMew, 1, 2\n0/15/15").problems).toEqual([
      expect.stringMatching(/^Line 2: .*Medichamp.* the nearest are Medicham/),
      expect.stringMatching(/^Line 4: .*from 0 to 15/),
      expect.stringMatching(/^Line 5: its numbers/),
      "Line 6: it must start with a species",
    ]);
    expect(readFoes(go, `Mew, ${"9".repeat(400)}, 1, 1`).problems).toEqual([expect.stringMatching(/from 0 to 15$/)]);
    expect(readFoes(go, "mew\n".repeat(6000)).problems).toEqual(["The list is over 20000 characters"]);
  });

  test("takes quoted cells and wide digits, and does not take a decimal comma for a level", () => {
    expect(readFoes(go, '"Mew","２０.５"').items).toEqual(["mew:20.5"]);
    expect(readFoes(go, "Mew, Lv 20,5").problems).toEqual([expect.stringContaining("two levels")]);
  });

  test("is read back from the device, unless it is damaged or of a later version", () => {
    const read = (text) => new KeptFoes(() => ({ getItem: () => text })).read();
    expect(read(device.localStorage["tuxcalc.go-foes.list"])).toEqual(["azumarill", "swampert:shadow:0-14-14"]);
    expect(["{", "null", '{"version":2,"foes":["mew"]}', '{"version":1,"foes":[1]}'].flatMap(read)).toEqual([]);
  });
});
