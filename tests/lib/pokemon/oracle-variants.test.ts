import { expect, test } from "vitest";
import { load } from "../../../web/lib/index.js";
import { differences } from "./oracle/differences.js";
import { peerRolls } from "./oracle/peer.js";
import { variantDifferences } from "./oracle/variant-differences.js";
import { variants } from "./oracle/variants.js";

/** `npm run task -- test:oracle` runs 100,000 of each. */
const count = Number(process.env.ORACLE_CASES ?? 2000);

/** A move that has become another keeps none of its own differences. */
function reasonFor(input, result, rules) {
  const used = { ...input, move: result.move.name };
  const own = Object.keys(variantDifferences).find((name) => variantDifferences[name].holds(input, result, rules));
  return own ?? Object.keys(differences).find((name) => differences[name](used, rules));
}

test.for(variants)("$title: the rolls are the peer's", { timeout: 0 }, async ({ title, generation, peer, cases }) => {
  const rules = await load("pokemon", { generation });
  const next = cases(rules, 100 + peer);
  const [unexplained, deliberate] = [[], {}];
  for (let made = 0; made < count; made++) {
    const input = next();
    const [result, theirs] = [rules.attack(input), peerRolls(peer, input)];
    if (result.rolls.join() === theirs.join()) continue;
    const reason = reasonFor(input, result, rules);
    if (reason) deliberate[reason] = (deliberate[reason] ?? 0) + 1;
    else unexplained.push(`${result.rolls.at(-1)} for ${theirs.at(-1)}: ${JSON.stringify(input)}`);
  }
  if (process.env.ORACLE_CASES) console.log(`${title}, deliberate differences in ${count}:`, deliberate);
  expect(unexplained.slice(0, 5), `${unexplained.length} of ${count} differ`).toEqual([]);
});
