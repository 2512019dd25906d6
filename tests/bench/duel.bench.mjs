import { pathToFileURL } from "node:url";
import { calculate, Generations, Move, Pokemon } from "@smogon/calc";
import { test } from "vitest";
import { loadDesignCore } from "../../web/lib/tuxemon/design/core.js";
import { designRules } from "../../web/lib/tuxemon/design/rules.js";
import { createEngine } from "../../web/lib/tuxemon/engine.js";
import { loadGameCore } from "../../web/lib/tuxemon/game/core.js";
import { gameRules } from "../../web/lib/tuxemon/game/rules.js";
import { baseBuild, bestTime, median, rounded, samplerModule, seededPicker } from "./support.mjs";

/** A built package, as users get it. */
const packageIn = (checkout) => import(/* @vite-ignore */ pathToFileURL(`${checkout}/dist/lib/index.js`).href);

function processorMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The unit of time: one of the random attacks of `peer.bench.mjs`, with its knockout odds. */
function peerCalculations({ species, moves }, count) {
  const generation = Generations.get(9);
  const pickSpecies = seededPicker(species.all.filter(({ canEvolve }) => !canEvolve));
  const pickMove = seededPicker(
    moves.all.filter(({ power, hits }) => power >= 60 && hits === 1),
    2,
  );
  const attacks = Array.from({ length: count }, () => [pickSpecies().name, pickSpecies().name, pickMove().name]);
  return () => {
    for (const [attacker, defender, move] of attacks) {
      const first = new Pokemon(generation, attacker, { evs: { atk: 252, spa: 252 }, nature: "Adamant" });
      const second = new Pokemon(generation, defender, { evs: { hp: 252 } });
      const result = calculate(generation, first, second, new Move(generation, move));
      if (result.range()[1] > 0) result.kochance(false);
    }
  };
}

test("tuxemon: the mean duel of the real roster at level 20, in the peer's calculations", async () => {
  const [rounds, pairsPerRound, calculations] = [8, 500, 2000];
  const ours = await packageIn(".");
  const builds = { ours: await ours.load("tuxemon") };
  if (baseBuild) builds.base = await (await packageIn(baseBuild)).load("tuxemon");
  const peer = peerCalculations((await ours.load("pokemon")).dex, calculations);
  const pick = seededPicker(builds.ours.dex.species.all);
  const monster = () => ({ species: pick().slug, level: 20 });
  const [warmUp, ...samples] = Array.from({ length: rounds + 1 }, () =>
    Array.from({ length: pairsPerRound }, () => ({ a: monster(), b: monster() })),
  );
  const timeOf = (rules, duels) => processorMs(() => duels.map((duel) => rules.duel(duel).win));

  for (const rules of Object.values(builds)) timeOf(rules, warmUp);
  for (let run = 0; run < 3; run++) peer();
  // All take turns, so that a busy moment on the machine falls on each.
  const times = samples.map((duels) => [
    processorMs(peer) / calculations,
    ...Object.values(builds).map((rules) => timeOf(rules, duels) / pairsPerRound),
  ]);
  const [unit, ...means] = times[0].map((_, place) => times.reduce((total, row) => total + row[place], 0) / rounds);
  console.table(
    Object.keys(builds).map((build, place) => ({
      build,
      "mean, ms": rounded(means[place]),
      "the peer's calculation, ms": rounded(unit),
      "mean, in those": rounded(means[place] / unit),
    })),
  );
});

const ruleSets = {
  tuxemon: { call: "gameFight", load: loadGameCore, open: gameRules },
  "tuxemon-design": {
    call: "designDuel",
    load: loadDesignCore,
    open: (engine) => designRules(engine, { damageDivisor: 20 }),
  },
};

/** Both are timed on the very same input, less the time that it takes to cross into wasm. */
test.for(Object.entries(ruleSets))(
  "%s: the exact duel against 10,000 sampled battles",
  async ([name, { call, load, open }]) => {
    const [core, sampler] = [await load(), await samplerModule(`sampled-${name}`)];
    let input;
    const recording = (...given) => {
      input = given;
      return core[call](...given);
    };
    const rules = open(createEngine({ ...core, [call]: recording }));
    const pick = seededPicker(rules.dex.species.all);

    const rows = [10, 30, 60].map((level) => {
      const duel = () => rules.duel({ a: { species: pick().slug, level }, b: { species: pick().slug, level } });
      const resolved = Array.from({ length: 3000 }, duel).filter(({ unresolved }) => unresolved < 0.001);
      const timings = Array.from({ length: 150 }, () => {
        duel();
        const time = (work, count, runs) => bestTime(() => sampler[work](count, ...input), runs);
        const boundary = time("exactWins", 0, 5);
        return [(time("exactWins", 5, 3) - boundary) / 5, time("sampledWins", 10_000, 2) - boundary, boundary];
      });
      return {
        level,
        "exact, ms": rounded(median(timings.map(([exact]) => exact))),
        "sampled, ms": rounded(median(timings.map(([, sampling]) => sampling))),
        "passing the input, ms": rounded(median(timings.map(([, , boundary]) => boundary))),
        "median ratio": rounded(median(timings.map(([exact, sampling]) => sampling / exact))),
        "% of 3,000 under 0.1% unresolved": rounded(resolved.length / 30),
      };
    });
    console.table(rows);
  },
);
