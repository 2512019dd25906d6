import { expect, test } from "vitest";
import { tuxcalc } from "./support.js";

const json = (...parts) => JSON.parse(tuxcalc(...parts, "--json").stdout);

test("belly gives the trip, the other figures' answer, and a link that gives the same", () => {
  const { stdout } = tuxcalc("belly step:200 link:5:4");
  expect(stdout).toContain("Belly 64.5 of 100 after 205 actions.");
  expect(stdout).toContain("By the measured figures: Belly 59.5");
  const [, link] = stdout.match(/Link: (.*)/);
  expect(json("belly figures=measured --link", link)).toMatchObject({ belly: 59.5, shownBelly: 60 });
});

test("belly gives the food for a walk, alone or with a trip", () => {
  expect(tuxcalc("belly steps=2000").stdout).toContain("bring 3 × Apple");
  expect(json("belly step:10 steps=1500 food=big-apple")).toMatchObject({ belly: 99, food: { meals: 1 } });
});

test("speed gives the turns, and the side favoured if asked", () => {
  expect(tuxcalc("speed step:20 boosts=2 paralysed=true").stdout).toContain("the route takes 10 turns");
  expect(json("speed drops=1 attacker=10 defender=20")).toMatchObject({ stage: 0, accuracy: { favours: "defender" } });
});

test.each([
  ["belly", "<legs> is missing"],
  ["belly link game=dx", "costs.link is needed"],
  ["belly eat:1:apple game=dx", "eat:COUNT:FOOD:N"],
  ["belly step:5 step:x", "actions (leg 2) count must be"],
  ["belly step:5 boosts=1", "boosts has no bearing"],
  ["belly step:5 hp=1 HP=2", "HP is given twice"],
  ["speed --link #a=rockitten", "--link must hold rules=dungeon"],
])("%s is refused", (command, message) => {
  expect(tuxcalc(command)).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});

test.each(["belly", "speed"])("the examples of %s --help run", (name) => {
  const commands = [...tuxcalc(name, "--help").stdout.matchAll(/^ {2}tuxcalc (.*)/gm)].map(([, command]) => command);
  expect(commands.length).toBeGreaterThan(1);
  for (const command of commands) expect(tuxcalc(command)).toMatchObject({ status: 0, stderr: "" });
});
