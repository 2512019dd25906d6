import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { calculate, Generations, Move, Pokemon } from "@smogon/calc";
import { test } from "vitest";
import { baseBuild, bestTime, rounded, seededPicker } from "./support.mjs";

// The built package, as users get it.
async function rulesIn(checkout) {
  const { load } = await import(/* @vite-ignore */ pathToFileURL(join(checkout, "dist/lib/index.js")).href);
  return load("pokemon");
}
const rules = await rulesIn(join(import.meta.dirname, "../.."));
const base = baseBuild && (await rulesIn(baseBuild));
const generation = Generations.get(9);
const assume = { hit: true, critical: false };
const attacker = { evs: { atk: 252, spa: 252 }, nature: "Adamant" };

function calculatedByPeer({ attacker: { species, ...user }, defender, move, assume: { hits } }) {
  const [first, second] = [new Pokemon(generation, species, user), new Pokemon(generation, defender.species, defender)];
  return calculate(generation, first, second, new Move(generation, move, { hits }));
}

function askPeer(attack) {
  const result = calculatedByPeer(attack);
  return result.range()[1] > 0 ? result.kochance(false).n : 0;
}

/** Its line has the knockout odds in it, as ours does. */
function peersLine(attack) {
  const result = calculatedByPeer(attack);
  return result.range()[1] > 0 ? result.desc() : result.moveDesc();
}

/** All take turns, so that a busy moment on the machine falls on each. */
function race(ours, theirs, rounds) {
  const timeWith = (build) => (build ? bestTime(() => ours(build), 3) : 0);
  const times = Array.from({ length: rounds }, () => [timeWith(rules), bestTime(theirs, 1), timeWith(base)]);
  const [own, peer, old] = [0, 1, 2].map((side) => Math.min(...times.map((round) => round[side])));
  const row = { "ours, ms": rounded(own), "peer, ms": rounded(peer), ratio: rounded(peer / own) };
  return base ? { ...row, "base, ms": rounded(old), "base's ratio": rounded(peer / old) } : row;
}

test("against @smogon/calc, with knockout odds as it quotes them", () => {
  const pickSpecies = seededPicker(rules.dex.species.all.filter(({ canEvolve }) => !canEvolve));
  const pickMove = seededPicker(
    rules.dex.moves.all.filter(({ power, hits }) => power >= 60 && hits === 1),
    2,
  );
  const attacks = Array.from({ length: 5000 }, () => ({
    attacker: { species: pickSpecies().name, ...attacker },
    defender: { species: pickSpecies().name, evs: { hp: 252 } },
    move: pickMove().name,
    assume,
  }));
  const sweep = (species, move, hits) => {
    const input = { attacker: { species, ...attacker }, move, assume: { ...assume, hits } };
    const each = rules.dex.species.all.map(({ name }) => ({ ...input, defender: { species: name } }));
    return [(build) => build.sweep(input), () => each.map(askPeer)];
  };
  const singles = [(build) => attacks.map((each) => build.attack(each).knockout.length), () => attacks.map(askPeer)];
  const reading = (read) => [(build) => attacks.map((each) => read(build.attack(each))), () => attacks.map(peersLine)];
  console.table({
    "5,000 attacks": race(...singles, 6),
    "5,000 attacks, with text": race(...reading(({ text }) => text), 6),
    "5,000 attacks, with every key": race(...reading((result) => ({ ...result })), 2),
    "sweep, Earthquake": race(...sweep("Garchomp", "Earthquake"), 10),
    "sweep, five Icicle Spears": race(...sweep("Cloyster", "Icicle Spear", 5), 4),
  });
});
