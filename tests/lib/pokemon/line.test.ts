import { describe, expect, test } from "vitest";
import { InputError, load } from "../../../web/lib/index.js";
import { caseMaker, seeded } from "./oracle/cases.js";
import { askPeer } from "./oracle/peer.js";

const [gen5, gen9, openmon] = await Promise.all([load("pokemon", { generation: 5 }), load("pokemon"), load("openmon")]);

const garchomp = { species: "Garchomp", nature: "Adamant", evs: { atk: 252, spe: 252 } };
const attack = ({ attacker, defender, ...rest } = {}, rules = gen9) =>
  rules.attack({
    attacker: { ...garchomp, ...attacker },
    defender: { species: "Snorlax", ...defender },
    move: "Earthquake",
    ...rest,
  });
/** The line without its figures. */
const described = ({ text }) =>
  text
    .replace(/: \d+-\d+ \([\d.]+ - [\d.]+%\)( -- (.*? (O|\d+)HKO|not a KO in \d+ uses))?/, "")
    .replace(/ \(true odds: [^)]*\)|; true odds: [^)]*/, "");
const plain = "252+ Atk Garchomp Earthquake vs. 0 HP / 0 Def Snorlax";

describe("the line of text", () => {
  test.each([
    [{}, plain],
    [{ field: { defenderSide: { reflect: true } } }, `${plain} through Reflect`],
    [{ field: { defenderSide: { reflect: true, auroraVeil: true } } }, `${plain} with an ally's Aurora Veil`],
    [{ field: { doubles: true, terrain: "grassy" } }, `${plain} in Grassy Terrain in doubles`],
    [{ field: { weather: "sand" }, move: "Dragon Claw" }, `${plain.replace("Earthquake", "Dragon Claw")} in Sand`],
    [{ defender: { hp: 300 } }, `${plain} (300 HP left)`],
    [
      { field: { defenderSide: { spikes: 3, stealthRock: true } } },
      `${plain} after 3 layers of Spikes and Stealth Rock`,
    ],
    [
      {
        attacker: { status: "burn", stages: { atk: 2 }, tera: "ground" },
        field: { attackerSide: { helpingHand: true } },
      },
      "+2 252+ Atk burned Tera Ground Garchomp Helping Hand Earthquake vs. 0 HP / 0 Def Snorlax",
    ],
    [
      { move: "Foul Play", defender: { evs: { atk: 252 }, stages: { atk: 1 } } },
      "Garchomp Foul Play (with the target’s Attack) vs. 0 HP / 252 Atk / 0 Def Snorlax (+1 Atk)",
    ],
    [{ defender: { species: "Rotom-Wash" } }, "Garchomp Earthquake vs. Levitate Rotom-Wash"],
    [{ assume: { hit: true, critical: false } }, `${plain} (without critical hits)`],
    [
      { move: "Stone Edge", assume: { hit: true } },
      `${plain.replace("Earthquake", "Stone Edge")} (if it never misses)`,
    ],
    [
      { move: { type: "Fire", power: 90 }, defender: { ivs: { def: 0 } } },
      "252+ Atk Garchomp Custom move (90 BP Fire physical) vs. 0 HP / 0 Def 0 IVs Snorlax",
    ],
  ])("names what changed the figure: %j", (changes, words) => {
    expect(described(attack(changes))).toBe(words);
  });

  const toxapex = { species: "Toxapex", nature: "Bold", evs: { hp: 252, def: 252 } };
  test.each([
    [{ attacker: { item: "Choice Band" }, defender: toxapex }],
    [{ attacker: { stages: { atk: -1 }, status: "burn" }, defender: { ...toxapex, stages: { def: -2 } } }],
    [{ attacker: { item: "Life Orb", tera: "ground" }, assume: { critical: true } }],
    [
      {
        defender: { ...toxapex, species: "Snorlax", item: "Leftovers" },
        field: { defenderSide: { stealthRock: true } },
      },
    ],
    [{ field: { attackerSide: { helpingHand: true }, defenderSide: { reflect: true } } }],
    [{ move: "Fire Blast", defender: { species: "Scizor", ability: "Swarm" }, field: { weather: "rain" } }],
    [{ move: "Knock Off", defender: { species: "Gengar", item: "Leftovers" } }, / Leftovers/],
    [{ defender: { species: "Mew", level: 80 } }],
  ])("starts as Smogon's calculator writes it: %j", (changes, oursAlone = /^$/) => {
    const attacker = { ...garchomp, ...changes.attacker };
    const input = { move: "Earthquake", ...changes, attacker, defender: { species: "Snorlax", ...changes.defender } };
    const { text } = gen9.attack(input);
    expect(text.replace(/ \(true odds.*/, "").replace(oursAlone, "")).toBe(askPeer(9, input).desc());
  });

  test("adds the true odds where they differ", () => {
    // One hit in 24 is critical, and each of those knocks out. Stone Edge lands 4 times in 5.
    expect(attack({ attacker: { item: "Life Orb" } }).text).toMatch(
      / -- guaranteed 2HKO \(true odds: 4.2% OHKO, 100% 2HKO\)$/,
    );
    expect(attack({ move: "Stone Edge", defender: { species: "Charizard" } }).text).toMatch(
      / -- guaranteed OHKO \(true odds: 80% OHKO\)$/,
    );
    expect(attack({ defender: { species: "Pichu" } }).text).toMatch(/ -- guaranteed OHKO$/);
  });

  test("leaves out what did not", () => {
    const result = attack({
      attacker: { item: "Choice Specs", ability: "Rough Skin", status: "paralysis", stages: { spa: 2 }, hp: 9 },
      defender: { ability: "Thick Fat", item: "Assault Vest", stages: { spd: 1 }, evs: { spd: 252 } },
      field: { weather: "rain", terrain: "misty", trickRoom: true, defenderSide: { lightScreen: true } },
    });
    expect(described(result)).toBe(plain);
    const calmed = { attacker: { ability: "Cloud Nine" }, field: { weather: "sun" }, move: "Fire Fang" };
    expect(described(attack(calmed))).not.toMatch(/sun|Cloud Nine/);
  });

  test("says which rules it is under", () => {
    expect(described(attack({}, gen5))).toBe(`${plain} in generation 5`);
    expect(described(attack({ field: { multipliers: [1.5] } }, openmon))).toBe(`${plain} with × 1.5 in OpenMon`);
  });

  test("quotes the critical range when critical hits are pinned on", () => {
    const result = attack({ attacker: { item: "Life Orb" }, assume: { critical: true } });
    expect(result).toMatchObject({ min: 331, max: 391, landed: { min: 497, max: 586 } });
    expect(result.text).toContain("on a critical hit: 497-586 (107.8 - 127.1%) -- guaranteed OHKO");
    expect(attack({ attacker: { item: "Life Orb" } }).landed).toEqual({ min: 331, max: 391 });
  });

  test("is the same in the light module, which notes nothing as unheeded and so tries everything", async () => {
    const light = await load("pokemon", { lazy: true });
    const [draw, { pick }] = [caseMaker(gen9, 21), seeded(22)];
    // With little else in doubt, a trial that is wrongly skipped shows in the line.
    const bare = ({ species, ability, nature }) => ({ species, ability, nature, evs: { atk: 99, spd: 99, spe: 99 } });
    for (let count = 0; count < 800; count++) {
      const { attacker, defender, move, field } = draw();
      const assume = { hit: pick([undefined, true]), critical: pick([undefined, false]) };
      const input = { attacker: bare(attacker), defender: bare(defender), move, field: pick([{}, field]), assume };
      expect(gen9.attack(input).text).toBe(light.attack(input).text);
    }
  });

  const pathsOf = (value, path = []) =>
    value && typeof value === "object"
      ? Object.entries(value).flatMap(([key, each]) => pathsOf(each, [...path, key]))
      : value === undefined
        ? []
        : [path];

  test.each([
    ["generation 5", gen5],
    ["generation 9", gen9],
    ["OpenMon", openmon],
  ])(
    "in %s, inputs that differ in one thing and in their figures are described differently",
    (_, rules) => {
      const [draw, { pick }] = [caseMaker(rules === openmon ? gen9 : rules, 11), seeded(12)];
      let differing = 0;
      for (let count = 0; count < 60; count++) {
        const input = { ...draw(), assume: { hit: pick([undefined, true]), critical: pick([undefined, true, false]) } };
        if (rules === openmon) for (const role of ["attacker", "defender"]) input[role].tera = undefined;
        const result = rules.attack(input);
        for (const path of pathsOf(input).filter((each) => !["species", "move"].includes(each.at(-1)))) {
          const changed = structuredClone(input);
          delete path.slice(0, -1).reduce((part, key) => part[key], changed)[path.at(-1)];
          try {
            const other = rules.attack(changed);
            if (other.text === result.text) continue;
            differing++;
            expect(described(other), `${path.join(".")}\n${result.text}\n${other.text}`).not.toBe(described(result));
          } catch (error) {
            if (!(error instanceof InputError)) throw error;
          }
        }
      }
      expect(differing).toBeGreaterThan(200);
    },
    60_000,
  );
});

describe("sooner", () => {
  const toss = (defender, field) =>
    attack({ move: "Seismic Toss", defender: { stats: { hp: 400 }, ...defender }, field });

  // Four tosses take exactly 400 HP.
  test.each([
    [{}, undefined, undefined],
    [{ item: "Leftovers" }, undefined, "later because of Leftovers"],
    [{ item: "Sitrus Berry" }, undefined, "later because of Sitrus Berry"],
    [{ status: "poison", ability: "Thick Fat" }, undefined, "sooner because of poison"],
    [{}, { defenderSide: { spikes: 3 } }, "sooner because of Spikes"],
    [{}, { weather: "sand", defenderSide: { stealthRock: true } }, "sooner because of Stealth Rock and sand"],
    [
      { item: "Leftovers" },
      { defenderSide: { spikes: 3, leechSeed: true } },
      "sooner because of Spikes and Leech Seed",
    ],
  ])("%j on %j", (defender, field, words) => {
    expect(toss(defender, field).sooner).toBe(words ?? "");
  });

  test("names an ability, an item or the move itself", () => {
    expect(attack({ defender: { species: "Geodude", ability: "Sturdy" } }).sooner).toBe("later because of Sturdy");
    expect(attack({ move: "Dragon Claw", defender: { species: "Lugia", ability: "Multiscale" } }).sooner).toBe(
      "sooner because of Multiscale",
    );
    expect(attack({ move: "Draco Meteor" }).sooner).toBe("later because of Draco Meteor");
    expect(attack({ move: "Draco Meteor", defender: { item: "Leftovers" } }).sooner).toBe(
      "later because of Leftovers and Draco Meteor",
    );
    expect(attack({ move: "Breaking Swipe", defender: { species: "Dragonite", ability: "Multiscale" } }).sooner).toBe(
      "sooner because of Multiscale",
    );
  });

  test("blames neither misses nor lucky critical hits", () => {
    expect(attack({ move: "Stone Edge" }).sooner).toBe("");
  });
});

test("a mirror duel tells its sides apart", () => {
  const side = { species: "Garchomp", moves: ["Earthquake"] };
  expect(gen9.duel({ a: { ...side, nature: "Jolly" }, b: side }).text).toMatch(
    /^The first Lv 100 Garchomp beats the second /,
  );
});
