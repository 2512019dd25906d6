import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { seeded } from "./oracle/cases.js";
import { playDuel } from "./simulated/battle.js";
import { battles, misfitOfShare } from "./simulated/sampling.js";

/** Duels between real sets, each side playing its moves in a drawn order. `test:real-duels` plays 2,000 of them. */

const count = Number(process.env.REAL_DUELS ?? 12);
const generations = [9, 9, 9, 8, 9, 7, 9, 6, 9, 5];

async function duelNumber(number) {
  const generation = generations[number % generations.length];
  const rules = await load("pokemon", { generation });
  const { pick, unit } = seeded(number + 1);
  const { sets } = await rules.realSets(pick(rules.formats()).slug);
  // Neither engine is told a gender, and the simulator's side never Terastallizes.
  const [a, b] = [0, 1].map(() => ({ ...pick(sets.slice(0, 150)).monster, gender: "none", teraType: undefined }));
  const orderOf = ({ moves }) =>
    moves
      .map((move) => [unit(), move])
      .sort(([one], [other]) => one - other)
      .map(([, move]) => move);
  return { generation, rules, input: { a, b, policy: { a: orderOf(a), b: orderOf(b) } } };
}

const titleOf = ({ species, ability, item }, order) => `${species} (${[ability, item, ...order].join(", ")})`;

test(`the win rates of ${count} duels between real sets are within our odds`, { timeout: 0 }, async () => {
  const outside = [];
  for (let number = 0; number < count; number++) {
    const { generation, rules, input } = await duelNumber(number);
    const ours = rules.duel({ ...input, effort: 0.02 });
    // Where we say that it is sure, a few battles will do, since a single one that differs shows.
    const isSure = ours.win + ours.unresolved < 1e-6 || ours.win > 1 - 1e-6;
    const played = isSure ? Math.ceil(battles / 10) : battles;
    const wins = Array.from({ length: played }, (_, seed) => playDuel(generation, input, seed)).filter(
      (each) => each.isWon,
    );
    const title =
      `duel ${number}, generation ${generation}: ` +
      `${titleOf(input.a, input.policy.a)} against ${titleOf(input.b, input.policy.b)}`;
    const [misfit] = misfitOfShare(title, wins.length, played, ours.win, ours.unresolved);
    const admission = ours.notes.find((note) => /not modelled|does not change/i.test(note));
    if (misfit) process.stdout.write(`${misfit}. ${admission ?? "Nothing is said of it."}\n`);
    if (misfit && !admission) outside.push(misfit);
    if (number % 50 === 49) process.stdout.write(`${number + 1} duels played\n`);
  }
  expect(outside).toEqual([]);
});
