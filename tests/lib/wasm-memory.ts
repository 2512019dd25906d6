import { vi } from "vitest";
import { InputError, load } from "../../web/lib/index.js";
import { calls, finished } from "./calls.js";

// The modules keep their memory to themselves, so it is found among the imports of each instance.
const instantiate = vi.spyOn(WebAssembly, "instantiate");

/**
 * The highest byte ever written, summed over the modules started so far. A leak raises it at once, while the memory's
 * own size stays the same until its spare room is used up.
 */
export function bytesTouched() {
  const imported = instantiate.mock.calls.flatMap(([, imports]) => Object.values(imports).flatMap(Object.values));
  const memories = imported.filter((each) => each instanceof WebAssembly.Memory);
  return memories.reduce((total, { buffer }) => total + 4 * new Uint32Array(buffer).findLastIndex(Boolean), 0);
}

/** Input that only the core can refuse, so that its way out is covered too. */
const refusals = {
  tuxemon: (rules) => rules.profile({ species: "nut", level: 5, hp: 9999 }),
  "tuxemon-design": (rules) => rules.profile({ species: "nut", level: 5, hp: 9999 }),
  pokemon: (rules) => rules.profile({ species: "gible", hp: 9999 }),
  openmon: (rules) => rules.profile({ species: "gible", hp: 9999 }),
  go: (rules) => rules.profile({ species: "machoke", hp: 999 }),
  dungeon: (rules) => rules.belly({ game: "explorers", belly: 200, size: 100, actions: [] }),
};

function refuse(name, rules) {
  try {
    refusals[name](rules);
  } catch (error) {
    if (error instanceof InputError) return;
    throw error;
  }
  throw new Error("The input was accepted");
}

/** Calls that do the work of hundreds, by how their names start. */
const batchNames = [
  "sweep|trainers|least|rank|findIvs|growth|battlesUntil|captureBy|learnset|realSets|with|challenge|whatIf",
  "duelSteps|findSpread|teamGrid|matchup|shieldTable|league|standings|breakpoints|raid",
];
export const batches = new RegExp(`^(${batchNames.join("|")})`);

/** Gives a function that makes at least `count` calls of every kind, with the `rare` ones once in 200 rounds. */
export async function workloadOf(name, rare = batches) {
  const rules = await load(name);
  return async (count) => {
    for (let made = 0, round = 0; made < count; round++, made++) {
      for (const [call, args] of Object.entries(calls[name])) {
        if (rare.test(call) && round % 200 > 0) continue;
        // Reading the words of a result calls the core again.
        finished(await rules[call](...args))?.text;
        made++;
      }
      refuse(name, rules);
    }
  };
}
