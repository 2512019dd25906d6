import { readFileSync } from "node:fs";
import { Dex, toID } from "@pkmn/sim";
import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";

/** Whatever the simulator needs code for must have a rule in our core, be named by a duel, or be excused here. */

const idsIn = (names) => new Set(names.split(/[\s,]+/).map(toID));

function rulesIn(header, name) {
  const source = readFileSync(new URL(`../../../wasm/pokemon/${header}`, import.meta.url), "utf8");
  return idsIn(source.match(new RegExp(`TUXCALC_\\w+_ENUM\\(\\s*${name},([^)]*)`))[1]);
}

const excused = {
  // They trap, lay hazards, need an ally or a knockout, or change only what the move's record already says.
  moves:
    idsIn(`afteryou allyswitch anchorshot assist batonpass block ceaselessedge celebrate chillyreception dragoncheer
    fairylock fellstinger firepledge flameburst followme grasspledge happyhour helpinghand jawlock meanlook orderup
    pollenpuff quash ragepowder spiderweb spikes spiritshackle splash spotlight stealthrock stickyweb stoneaxe teleport
    thousandwaves toxicspikes waterpledge destinybond grudge healingwish lunardance revivalblessing shedtail partingshot`),
  // They act on a switch or against a move that is itself named.
  items: idsIn("ejectbutton ejectpack mail mentalherb redcard shedshell"),
  // They need a switch, an ally or a knockout, only tell their holder something, or block a move that is named.
  abilities: idsIn(`anticipation arenatrap aromaveil battery beastboost chillingneigh commander costar curiousmedicine
    emergencyexit forewarn friendguard frisk grimneigh healer hospitality illusion magnetpull moxie naturalcure
    powerofalchemy powerspot propellertail receiver regenerator shadowtag soulheart stalwart suctioncups symbiosis
    telepathy toxicdebris wimpout innardsout`),
};

/** These bring a form before the core sees the monster. */
const formBringers = idsIn("blueorb redorb terashift");

/** What the core does for any move, from its flags and effects. */
const generalVolatiles = idsIn("confusion flinch lockedmove mustrecharge partiallytrapped");
const generalCallbacks = { charge: "onTryMove", crashes: "onMoveFail" };

const callbacksOf = (effect) => Object.keys(effect).filter((key) => typeof effect[key] === "function");

function needsCode(theirs, { flags = [] }) {
  const parts = [theirs, ...(theirs.secondaries ?? [])].flatMap((part) => [part, part.self ?? {}]);
  return parts.some(
    (part) =>
      callbacksOf(part).some((key) => !flags.some((flag) => generalCallbacks[flag] === key)) ||
      (part.volatileStatus && !generalVolatiles.has(part.volatileStatus)) ||
      (part.sideCondition ?? part.slotCondition ?? part.pseudoWeather),
  );
}

const kinds = [
  ["moves", rulesIn("move.hpp", "MoveRule"), (name) => ({ moves: [name] })],
  ["items", rulesIn("item.hpp", "Item"), (item) => ({ item })],
  ["abilities", rulesIn("ability.hpp", "Ability"), (ability) => ({ ability })],
];

/** The foe ends it at once. */
const notesFor = (rules, monster) =>
  rules
    .duel({
      a: { species: "Mew", hp: 1, moves: ["Tackle"], ...monster },
      b: { species: "Mew", moves: ["Extreme Speed"] },
    })
    .notes.join(" ");

test.for([5, 6, 7, 8, 9])(
  "a duel in generation %i names what it has no rule for",
  { timeout: 0 },
  async (generation) => {
    const rules = await load("pokemon", { generation });
    const unnamed = kinds.flatMap(([kind, ruled, monsterWith]) =>
      rules.dex[kind].all
        .filter(({ name, rule = name }) => !ruled.has(toID(rule)) && !excused[kind].has(toID(name)))
        .filter(({ name }) => !formBringers.has(toID(name)))
        .filter((ours) => !ours.isMegaStone && needsCode(Dex.forGen(generation)[kind].get(ours.name), ours))
        .filter(
          ({ name, keepers = ["Mew"] }) =>
            !notesFor(rules, { species: keepers[0], ...monsterWith(name) }).includes(name),
        )
        .map(({ name }) => name),
    );
    expect(unnamed).toEqual([]);
  },
);

test("a duel does not name what it models, or what cannot matter", async () => {
  const monster = { ability: "Regenerator", item: "Leftovers", moves: ["Outrage", "Toxic", "Rain Dance", "Splash"] };
  expect(notesFor(await load("pokemon"), monster)).not.toContain("Not modelled");
});

test("a duel says that an item does not change its holder's form", async () => {
  const rules = await load("pokemon");
  expect(notesFor(rules, { species: "Arceus", item: "Flame Plate" })).toContain("Flame Plate");
  expect(notesFor(rules, { species: "Arceus-Fire", item: "Flame Plate" })).not.toContain("Flame Plate");
});
