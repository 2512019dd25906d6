import type { DuelInput, DuelRules, Policy } from "../duel.js";
import { nameKey } from "../names.js";
import type { BattleLink, ViewLink } from "./battle.js";
import { type Scenario, splitList } from "./scenario.js";

/** `policy.a=random`, or an order such as `policy.a=slice,feint`. */
function policyOf(text = "strongest"): Policy {
  const word = nameKey(text);
  return word === "strongest" || word === "random" ? word : splitList(text);
}

const policiesOf = (scenario: Scenario): DuelInput["policy"] => ({
  a: policyOf(scenario["policy.a"]),
  b: policyOf(scenario["policy.b"]),
});

export function duelOf(link: BattleLink, scenario: Scenario): DuelInput {
  const { attacker: a, defender: b, field } = link.attack(scenario, "a", "");
  return { a, b, field, policy: policiesOf(scenario) };
}

export const duelLink: ViewLink<DuelRules, DuelInput["a"]> = {
  keys: { "policy.a": "text", "policy.b": "text" },
  defaults: { "policy.a": "strongest", "policy.b": "strongest" },
  checks: [
    (scenario, rules, a, b) => {
      const policy = policiesOf(scenario);
      // With 1 HP each it is over at once, and only the orders are checked.
      const brief = { a: { ...a, hp: 1 }, b: { ...b, hp: 1 }, policy };
      if (Array.isArray(policy?.a) || Array.isArray(policy?.b)) rules.duel(brief);
    },
  ],
};
