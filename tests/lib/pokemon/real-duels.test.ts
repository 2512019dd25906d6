import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { seeded } from "./oracle/cases.js";
import { playDuel } from "./simulated/battle.js";
import { hurry } from "./simulated/hurry.js";
import { misfitOfShare, tailOf } from "./simulated/sampling.js";

/** Duels between real sets, each side playing its moves in a drawn order. `test:real-duels` plays 2,000 of them. */

const count = Number(process.env.REAL_DUELS ?? 12);
/** `REAL_DUEL_NUMBERS=17,45` plays only those. */
const numbers = process.env.REAL_DUEL_NUMBERS?.split(",").map(Number) ?? [...Array(count).keys()];
const generations = [9, 9, 9, 8, 9, 7, 9, 6, 9, 5];

const known = new Map();
const once = (key, make) => known.get(key) ?? known.set(key, make()).get(key);

async function duelNumber(number) {
  const generation = generations[number % generations.length];
  const rules = await once(generation, () => load("pokemon", { generation }));
  const { pick, unit } = seeded(number + 1);
  const { slug } = pick(rules.formats());
  const { sets } = await once(slug, () => rules.realSets(slug));
  // Neither engine is told a gender, and the simulator's side never Terastallizes.
  const [a, b] = [0, 1].map(() => ({ ...pick(sets.slice(0, 150)).monster, gender: "none", teraType: undefined }));
  // An order can name a copied move only if its user came with that move.
  if (a.ability === "imposter") a.moves = b.moves;
  if (b.ability === "imposter") b.moves = a.moves;
  const orderOf = ({ moves }) =>
    moves
      .map((move) => [unit(), move])
      .sort(([one], [other]) => one - other)
      .map(([, move]) => move);
  return { generation, rules, input: { a, b, policy: { a: orderOf(a), b: orderOf(b) } } };
}

const titleOf = ({ species, ability, item }, order) => `${species} (${[ability, item, ...order].join(", ")})`;

const [firstBattles, mostBattles] = [10, 320];

/** The count of battles doubles for as long as the wins are in doubt: in a tail of a fifth, but not yet a misfit. */
function sample(generation, input, { win, unresolved }) {
  // Where we say that it is sure, a few battles will do, since a single one that differs shows.
  const isSure = win + unresolved < 1e-6 || win > 1 - 1e-6;
  let [wins, played] = [0, 0];
  for (let goal = isSure ? 4 : firstBattles; goal <= mostBattles; goal *= 2) {
    for (; played < goal; played++) wins += Number(playDuel(generation, input, played, hurry).isWon);
    const isSettled = tailOf(wins, played, win, unresolved) > 0.2;
    if (isSettled || misfitOfShare("", wins, played, win, unresolved).length > 0) break;
  }
  return { wins, played };
}

test("hurrying the simulator changes no battle", async () => {
  for (let number = 0; number < 10; number++) {
    const { generation, input } = await duelNumber(number);
    const logOf = (rig?) => playDuel(generation, input, number, rig).log.filter((line) => !line.startsWith("|t:"));
    expect(logOf(hurry)).toEqual(logOf());
  }
});

test(`the win rates of ${numbers.length} duels between real sets are within our odds`, { timeout: 0 }, async () => {
  const outside = [];
  const totals = { duels: 0, battles: 0, vague: 0, admitted: 0 };
  for (const number of numbers) {
    const { generation, rules, input } = await duelNumber(number);
    const ours = rules.duel(input);
    const { wins, played } = sample(generation, input, ours);
    const title =
      `duel ${number}, generation ${generation}: ` +
      `${titleOf(input.a, input.policy.a)} against ${titleOf(input.b, input.policy.b)}`;
    const [misfit] = misfitOfShare(title, wins, played, ours.win, ours.unresolved);
    const admission = ours.notes.find((note) => /not modelled|does not change/i.test(note));
    if (misfit) process.stdout.write(`${misfit}. ${admission ?? "Nothing is said of it."}\n`);
    if (misfit && !admission) outside.push(misfit);
    totals.battles += played;
    totals.vague += Number(ours.unresolved > 0.1);
    totals.admitted += Number(Boolean(misfit && admission));
    if (++totals.duels % 100 === 0) process.stdout.write(`${JSON.stringify(totals)}\n`);
  }
  expect(outside).toEqual([]);
});

test.for([
  [6, 1],
  [7, 2],
])("in generation %i Diamond Storm raises Defense by %i, once", async ([generation, def]) => {
  const { effects } = (await load("pokemon", { generation })).move("Diamond Storm");
  expect(effects.filter(({ stages }) => stages)).toMatchObject([{ chance: 0.5, stages: { def } }]);
});
