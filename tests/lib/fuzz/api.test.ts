import { expect, test } from "vitest";
import * as api from "../../../web/lib/index.js";
import { calls, callsOffered, finished } from "../calls.js";
import { fc } from "../support.js";
import { emberMod, filesOf } from "../tuxemon/mod-fixtures.js";
import { expectSound } from "../views.js";
import { fuzz, hostileJson, mutatedTree, pick, unlessRefused } from "./support.js";

const beyondJson = [NaN, Infinity, -Infinity, 1n, Symbol("odd"), () => {}, new Date(0), new Map(), new Array(2)];
const anything = fc.oneof({ weight: 5, arbitrary: hostileJson }, pick([...beyondJson, Object.create(null)]));

/** One of the calls, with one of its arguments changed. */
const mutatedCalls = (samples) =>
  fc.oneof(
    ...Object.entries(samples).flatMap(([call, args]) =>
      args.map((sample, at) => mutatedTree(sample, anything).map((value) => [call, args.with(at, value)])),
    ),
  );

for (const name of api.ruleSetNames) {
  const rules = await api.load(name);

  test(`${name}: every call has a sample, which is answered`, async () => {
    const offered = callsOffered(rules);
    expect(Object.keys(calls[name]).sort()).toEqual(offered.sort());
    for (const [call, args] of Object.entries(calls[name])) expect(await rules[call](...args), call).toBeDefined();
  });

  fuzz(`${name}: any input is answered or refused`, 500, mutatedCalls(calls[name]), async ([call, args]) => {
    expectSound(await unlessRefused(() => finished(rules[call](...args))));
  });
}

const [a, b] = [
  { species: "charizard", level: 50, hp: 9, moves: ["flamethrower"] },
  { species: "snorlax", level: 50, hp: 9, moves: ["body-slam", "rest"] },
];
const attack = { attacker: a, defender: b, move: "flamethrower", field: { defenderSide: { lightScreen: true } } };
/** What every generation knows. */
const timelessCalls = {
  profile: [{ ...a, evs: { spa: 4 }, stages: { spa: 1 }, status: "burn" }],
  growth: [a],
  attack: [attack],
  leastEvs: [{ ...attack, goal: "survive", uses: 2, chance: 0.5 }],
  duel: [{ a, b, policy: { a: "best", b: "best" }, effort: 0.001 }],
  teamGrid: [{ a: [a], b: [b] }],
  speedTiers: [{ monster: a, foes: [b] }],
  findSpread: [{ monster: b, goals: [{ goal: "outspeed", foe: a }] }],
  move: calls.pokemon.move,
};

for (const generation of [1, 2, 3, 4, "champions"]) {
  const rules = await api.load("pokemon", { generation });
  test(`generation ${generation} answers each sample`, () => {
    for (const [call, args] of Object.entries(timelessCalls)) expectSound(rules[call](...args));
  });
  fuzz(
    `generation ${generation} answers or refuses any input`,
    100,
    mutatedCalls(timelessCalls),
    async ([call, args]) => expectSound(await unlessRefused(() => rules[call](...args))),
  );
}

// A class, so that it is replaced whole and never edited within.
const whole = (rules) => Object.assign(new (class Rules {})(), rules);
const [tuxemon, pokemon] = [whole(await api.load("tuxemon")), whole(await api.load("pokemon"))];
const { diffSteps } = await api.loadDiff();
const entryPoints = {
  ...api,
  ...(await api.loadWorkshop()),
  ...tuxemon.guide,
  diffSteps: (...args) => diffSteps(...args).next(),
};
const moves = [{ name: "Jab", from: "Tackle", power: 60 }];
const samples = {
  load: ["tuxemon-design", { damageDivisor: 20, data: undefined }],
  importSave: ['{ "monsters": [] }', tuxemon],
  nextFights: [{ map: "spyder_route2", wins: ["spyder_billie"], variables: { myintrochoice: "dollfin" } }, tuxemon],
  loadWorld: [tuxemon],
  importSets: ["Gible", pokemon],
  exportSets: [
    [{ monster: { species: "gible" }, nickname: "Nip", extras: { shiny: true }, team: { name: "A" } }],
    pokemon,
  ],
  rewriteSet: ["Gible @ Leftovers\n- Tackle\n", 1, { species: "gabite", level: 30, moves: ["dig"] }, pokemon],
  diffSteps: [tuxemon, tuxemon, { level: 20, party: ["nut"], effort: 0.001, seed: 1 }],
  species: ["nut", { level: 20 }],
  technique: ["ram"],
  trainer: ["billie"],
  place: ["spyder_route1", { party: [{ species: "nut", level: 5 }] }],
  search: ["route"],
  importMod: [filesOf(emberMod).slice(2, 4), { name: "Ember", mode: "extend" }],
  readCsv: ["Name,Power\nJab,60"],
  readJson: ['{ "format": "tuxcalc-workshop", "version": 1 }'],
  writeCsv: ["moves", moves],
  writeJson: [{ moves, species: [], unread: ["{"] }],
  fit: [pokemon, { moves, species: [] }],
  coverage: [pokemon, "own"],
};

for (const [name, args] of Object.entries(samples)) {
  fuzz(
    `${name} takes or refuses any input`,
    name === "diffSteps" ? 4 : 40,
    mutatedCalls({ [name]: args }),
    ([call, given]) => unlessRefused(() => entryPoints[call](...given)),
  );
}
