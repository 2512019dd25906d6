import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { attacks } from "./simulated/attacks.js";
import { playDuel, usesToKnockOut } from "./simulated/battle.js";
import { duels } from "./simulated/duels.js";
import { battles, misfitsOfCurve, misfitsOfDuel } from "./simulated/sampling.js";

/** A result with no luck in it needs few battles, since a single one that differs fails the test. */
function play(chances, battle) {
  const hasLuck = chances.some((chance) => chance > 1e-9 && chance < 1 - 1e-9);
  return Array.from({ length: hasLuck ? battles : Math.ceil(battles / 10) }, (_, seed) => battle(seed));
}

test.for(duels)("a duel in generation $generation: $title", { timeout: 0 }, async ({ generation, input }) => {
  const ours = (await load("pokemon", { generation })).duel(input);
  const played = play([ours.win, ...ours.turns], (seed) => playDuel(generation, input, seed));
  expect(ours.unresolved).toBeLessThan(1e-3);
  expect(misfitsOfDuel(ours, played)).toEqual([]);
});

test.for(attacks)("repeated use in generation $generation: $title", { timeout: 0 }, async ({ generation, input }) => {
  const { knockout } = (await load("pokemon", { generation })).attack(input);
  const uses = play(knockout, (seed) => usesToKnockOut(generation, input, knockout.length, seed));
  expect(knockout.at(-1)).toBeGreaterThan(0.5);
  expect(misfitsOfCurve("use", knockout, uses)).toEqual([]);
});
