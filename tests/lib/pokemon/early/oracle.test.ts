import { expect, test } from "vitest";
import { load } from "../../../../web/lib/index.js";
import { caseMaker } from "../oracle/cases.js";
import { earlyDifferences } from "../oracle/early-differences.js";
import { peerRolls } from "../oracle/peer.js";

/** `npm run task -- test:oracle` runs 100,000 for each generation. */
const count = Number(process.env.ORACLE_CASES ?? 3000);

test.for([1, 2, 3, 4])("generation %i gives the peer's rolls", { timeout: 0 }, async (generation) => {
  const rules = await load("pokemon", { generation });
  const next = caseMaker(rules, generation);
  const [unexplained, deliberate] = [[], {}];
  for (let made = 0; made < count; made++) {
    const input = next();
    const [ours, theirs] = [rules.attack(input).rolls, peerRolls(generation, input)];
    if (ours.join() === theirs.join()) continue;
    const reason = Object.keys(earlyDifferences).find((name) => earlyDifferences[name](input, rules));
    if (reason) deliberate[reason] = (deliberate[reason] ?? 0) + 1;
    else unexplained.push(`${ours.at(-1)} for ${theirs.at(-1)}: ${JSON.stringify(input)}`);
  }
  if (process.env.ORACLE_CASES)
    console.log(`generation ${generation}, deliberate differences in ${count}:`, deliberate);
  expect(unexplained.slice(0, 5), `${unexplained.length} of ${count} differ`).toEqual([]);
});
