import { test } from "vitest";
import { loadDesignCore } from "../../web/lib/tuxemon/design/core.js";
import { designRules } from "../../web/lib/tuxemon/design/rules.js";
import { createEngine } from "../../web/lib/tuxemon/engine.js";
import { loadGameCore } from "../../web/lib/tuxemon/game/core.js";
import { gameRules } from "../../web/lib/tuxemon/game/rules.js";
import { bestTime, median, rounded, samplerModule, seededPicker } from "./support.mjs";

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
