import { expect, test } from "vitest";
import { teamJob } from "../../web/app/saved/jobs.js";
import { everyoneJob } from "../../web/app/views/everyone/jobs.js";
import { load } from "../../web/lib/index.js";
import { admit } from "../../web/link/admit.js";
import { duelOf } from "../../web/link/duel.js";
import { keysReadIn, withDefaults } from "../../web/link/format.js";
import { edited } from "../../web/link/mend.js";
import { choosingSpecies, swapping } from "../../web/link/monster.js";
import { linkFormatOf } from "./views.js";

const real = { a: "best", b: "random" };
const last = (steps) => [...steps].at(-1).partial;

for (const name of ["tuxemon", "tuxemon-design"]) {
  const link = await linkFormatOf(name);
  const after = (start, ...edits) =>
    edits.reduce((now, edit) => edited(link, now, typeof edit === "function" ? edit(now) : edit).scenario, start);
  const policyIn = (scenario) => duelOf(link, withDefaults(link, scenario)).policy;

  test(`${name}: coming to Who wins or Counters writes the real foe into the address`, () => {
    expect(after({}, { view: "duel" })).toEqual({ view: "duel", "policy.a": "best", "policy.b": "random" });
    expect(after({ view: "dex" }, { view: "everyone" })).toMatchObject({
      "policy.a": "best",
      "roster.policy": "random",
    });
  });

  test(`${name}: a released link, and a choice, outlast edits and a visit elsewhere`, () => {
    const away = [{ "a.level": "9" }, { view: "battle" }, { view: "duel" }];
    expect(policyIn(after({ view: "duel" }, ...away))).toEqual({ a: "strongest", b: "strongest" });
    expect(policyIn(after({}, { view: "duel" }, { "policy.b": "strongest" }, ...away))).toEqual({
      a: "best",
      b: "strongest",
    });
  });

  test(`${name}: a way of playing stays on its side, and an order goes with its monster`, () => {
    const start = after({}, { view: "duel" });
    const [pick, swap] = [(now) => choosingSpecies(link, now, "a", "nut"), (now) => swapping(link, now)];
    expect(policyIn(after(start, pick, swap))).toEqual(real);
    const ordered = after(start, { "a.moves": "ram,slice", "policy.a": "ram" });
    expect(policyIn(after(ordered, pick))).toEqual(real);
    expect(policyIn(after(ordered, swap))).toEqual({ a: "best", b: ["ram"] });
  });

  test(`${name}: Counters reads only what bears on the part shown`, () => {
    const reads = (everyone) =>
      ["assume.hit", "policy.a", "roster.policy"].filter((key) =>
        keysReadIn(link, { view: "everyone", everyone }).has(key),
      );
    expect([reads(undefined), reads("attack")]).toEqual([["policy.a", "roster.policy"], ["assume.hit"]]);
  });
}

test("a Pokémon link that asks for best play has it, and one that does not ask has none", async () => {
  const format = await linkFormatOf("pokemon");
  for (const link of [{ view: "duel", "policy.a": "best" }, { view: "duel" }]) {
    const { scenario, rejected } = admit(format, link);
    expect([scenario, rejected]).toEqual([link, []]);
  }
  expect([format.defaults["policy.a"], format.starters]).toEqual(["strongest", undefined]);
});

const rules = await load("tuxemon");

test("Party gives each member its chance and opening, and skips the fainted", () => {
  const [rockitten, b] = [
    { species: "rockitten", level: 15 },
    { species: "aardorn", level: 15 },
  ];
  const members = [{ species: "nut", level: 2 }, null, rockitten];
  const { prospects, together } = last(teamJob(rules, { members, b, policy: real }));
  expect(prospects[1]).toBeUndefined();
  // Its strongest move alone wins 78.6% against this foe, and neither best play nor a partner can do worse.
  expect(prospects[2].win).toBeGreaterThan(0.785);
  expect(prospects[2].opening).toMatch(/^Use /);
  expect(together.size).toBe(2);
  expect(together.win + together.unresolved + together.gap).toBeGreaterThan(0.785);
});

test("Counters ends on the figures of whole duels under fixed policies", () => {
  const all = rules.dex.species.all.slice(0, 5);
  const few = { profile: rules.profile, duel: rules.duel, dex: { species: { all } } };
  const [a, policy] = [
    { species: "rockitten", level: 15 },
    { a: "random", b: "random" },
  ];
  const { rows, isRough } = last(everyoneJob(few, { kind: "duels", a, policy }));
  expect(isRough).toBe(false);
  expect(rows.map(({ win }) => win)).toEqual(
    all.map(({ slug }) => expect.closeTo(rules.duel({ a, b: { species: slug, level: 15 }, policy }).win, 3)),
  );
}, 60_000);
