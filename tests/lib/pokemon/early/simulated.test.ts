import { Dex } from "@pkmn/sim";
import { expect, test } from "vitest";
import { load } from "../../../../web/lib/index.js";
import { isBorrowed } from "../../../../web/lib/pokemon/early/duel-notes.js";
import { isWon, usesToKnockOut } from "./simulator.js";

const fights = 150;

/** Within three and a half standard errors, and exact where we say that it is certain. */
function expectShare(outcomes, chance) {
  const share = outcomes.filter(Boolean).length / outcomes.length;
  const slack = chance === 0 || chance === 1 ? 0 : 1 / outcomes.length;
  expect(Math.abs(share - chance), `${share} for ${chance}`).toBeLessThanOrEqual(
    3.5 * Math.sqrt((chance * (1 - chance)) / outcomes.length) + slack,
  );
}

const seeds = Array.from({ length: fights }, (_, seed) => seed);
const seeded = { defenderSide: { leechSeed: true } };

test.for([
  [1, "Slash", { species: "Persian" }, { species: "Starmie" }],
  [1, "Pin Missile", { species: "Jolteon" }, { species: "Exeggutor" }],
  [1, "Tackle", { species: "Onix" }, { species: "Snorlax", status: "bad-poison" }, seeded],
  [1, "Hydro Pump", { species: "Starmie", stages: { accuracy: -1 } }, { species: "Tauros", status: "burn" }],
  [2, "Cross Chop", { species: "Machamp", item: "Scope Lens" }, { species: "Snorlax", item: "Leftovers" }],
  [2, "Triple Kick", { species: "Hitmontop" }, { species: "Chansey", item: "Gold Berry" }, { weather: "sand" }],
  [2, "Swift", { species: "Ditto" }, { species: "Suicune", item: "Leftovers", status: "poison" }, seeded],
  [3, "Rock Blast", { species: "Golem" }, { species: "Zapdos", item: "Sitrus Berry" }],
  [3, "Earthquake", { species: "Groudon" }, { species: "Aggron", ability: "Sturdy" }],
  [4, "Bullet Seed", { species: "Breloom" }, { species: "Swampert", item: "Sitrus Berry" }, { weather: "hail" }],
  [4, "Stone Edge", { species: "Tyranitar", item: "Wide Lens" }, { species: "Snorlax", item: "Bright Powder" }],
])("generation %i: the odds of %s are the simulator's", { timeout: 0 }, async (row) => {
  const [generation, move, attacker, defender, field] = row;
  const input = { attacker, defender, move, field };
  const { knockout } = (await load("pokemon", { generation })).attack(input);
  const falls = seeds.map((seed) => usesToKnockOut(generation, input, 5, seed));
  for (let uses = 1; uses <= 5; uses++)
    expectShare(
      falls.map((fall) => fall <= uses),
      knockout[uses - 1] ?? 1,
    );
});

const side = (species, move, more) => ({ species, moves: [move], ...more });

test.for([
  [1, side("Tauros", "Body Slam"), side("Starmie", "Blizzard")],
  [1, side("Alakazam", "Psychic", { status: "sleep" }), side("Rhydon", "Horn Attack")],
  [2, side("Zapdos", "Thunder", { item: "Leftovers" }), side("Machamp", "Dynamic Punch", { stages: { atk: 2 } })],
  [2, side("Snorlax", "Double-Edge", { status: "freeze" }), side("Skarmory", "Peck", { level: 70 })],
  [3, side("Tauros", "Strength"), side("Electabuzz", "Thunder Punch", { ability: "Static", item: "Sitrus Berry" })],
  [4, side("Bibarel", "Waterfall", { ability: "Simple", stages: { atk: 1 } }), side("Kingdra", "Water Pulse")],
])("generation %i: a duel's odds are the simulator's", { timeout: 0 }, async ([generation, a, b]) => {
  const { win } = (await load("pokemon", { generation })).duel({ a, b });
  expectShare(
    seeds.map((seed) => isWon(generation, { a, b }, seed)),
    win,
  );
});

/** Those that have their own generation's rule, or whose difference cannot show in a duel. */
const accountedFor =
  `blizzard crushgrip dreameater endeavor flail focusenergy followme frustration furycutter growth haze
  knockoff leechseed lightscreen lowkick nightshade payback payday poisongas poisonpowder pursuit razorwind reflect rest
  return reversal roar seismictoss skullbash skyattack solarbeam sonicboom spikes stealthrock struggle suckerpunch
  superfang tailwind toxic toxicspikes weatherball whirlwind wringout
  airlock blaze cloudnine colorchange compoundeyes download effectspore flamebody flashfire flowergift forewarn hustle
  hydration intimidate lightningrod liquidooze magicguard magnetpull minus naturalcure normalize overgrow pickup plus
  poisonpoint pressure raindish roughskin sandveil serenegrace shadowtag simple snowcloak static stormdrain sturdy swarm
  thickfat torrent voltabsorb wonderguard
  adamantorb aguavberry apicotberry berryjuice bigroot blackbelt blackglasses brightpowder charcoal choiceband
  choicescarf choicespecs chopleberry deepseascale deepseatooth dragonfang dragonscale figyberry focusband ganlonberry
  griseousorb hardstone iapapaberry ironball laxincense liechiberry lifeorb lightball luckypunch lustrousorb magnet
  magoberry metalcoat metalpowder metronome miracleseed mysticwater nevermeltice oranberry petayaberry pinkbow poisonbarb
  polkadotbow salacberry seaincense sharpbeak silkscarf silverpowder sitrusberry softsand spelltag stick thickclub
  twistedspoon widelens wikiberry zoomlens`.split(/\s+/);

/** What the simulator runs for an entry. */
const codeOf = (entry) =>
  Object.entries({ ...entry, ...(entry.condition && { condition: () => 0 }) })
    .filter(([key, value]) => typeof value === "function" || (value && /^(ignore|willCrit|volatileStatus)/.test(key)))
    .map(([key, value]) => `${key} ${key === "condition" ? codeOf(entry.condition) : value}`)
    .sort()
    .join();

test.for([1, 2, 3, 4])("generation %i borrows nothing from generation 5 in silence", (generation) => {
  const silent = ["moves", "abilities", "items"].flatMap((kind) =>
    Dex.forGen(generation)
      [kind].all()
      .filter(({ id, gen }) => gen <= generation && !/^hiddenpower|plate$/.test(id) && !accountedFor.includes(id))
      .filter((entry) => codeOf(entry) !== codeOf(Dex.forGen(5)[kind].get(entry.id)))
      .filter(({ name }) => !isBorrowed(generation, name))
      .map(({ name }) => name),
  );
  expect(silent).toEqual([]);
});
