import type { Assume, BattleRules } from "../lib/battle.js";
import type { DuelInput, Policy } from "../lib/duel.js";
import { within } from "../lib/input-error.js";
import { nameKey } from "../lib/names.js";
import { toNumber } from "../lib/number-text.js";
import { checkPolicies, tactics } from "../lib/policy.js";
import { flag, oneOf, optional, parse } from "../lib/schema.js";
import type { BattleLink, BattleTopic } from "./battle.js";
import type { LinkFormat, Reads } from "./format.js";
import { isOn, readGroup } from "./keys.js";
import { listKeys } from "./list.js";
import { type Scenario, splitList } from "./scenario.js";

export type Tactic = (typeof tactics)[number];

/** `policy.a=random`, or an order such as `policy.a=slice,feint`. */
export function policyOf(text = "strongest"): Policy {
  const word = nameKey(text);
  return tactics.find((tactic) => tactic === word) ?? splitList(text);
}

const policiesOf = (scenario: Scenario): DuelInput["policy"] => ({
  a: policyOf(scenario["policy.a"]),
  b: policyOf(scenario["policy.b"]),
});

export function duelOf(link: BattleLink, scenario: Scenario): DuelInput {
  const { attacker: a, defender: b, field } = link.attack(scenario, "a", "");
  return { a, b, field, policy: policiesOf(scenario) };
}

type DuelTopic = BattleTopic<BattleRules, DuelInput["a"]>;

const policiesAmong = (offered: readonly Tactic[]): DuelTopic => ({
  keys: { "policy.a": "text", "policy.b": "text" },
  defaults: { "policy.a": "strongest", "policy.b": "strongest" },
  check(scenario, rules, a, b) {
    const policy = policiesOf(scenario);
    for (const [side, given] of Object.entries(policy ?? {})) {
      if (typeof given === "string") within(`policy.${side}`, () => parse(oneOf(offered), given));
    }
    if (!Array.isArray(policy?.a) && !Array.isArray(policy?.b)) return;
    const named = (name: string) => ({ name, slug: rules.dex.moves.find(name)?.slug });
    checkPolicies(policy, (side) => rules.profile({ a, b }[side]).moves.map(named));
  },
});

/** One monster against every species: in duels, attacking them, or attacked by them. */
export interface RosterQuestion extends Omit<DuelInput, "b"> {
  kind: "duels" | "attack" | "defence";
  /** The roster's; that of `a` if absent. */
  level?: number;
  assume?: Assume;
  /** Whether species that no game has are faced too. */
  hasFanMade?: boolean;
}

const rosterLevel = ({ "roster.level": text }: Scenario): number | undefined =>
  text === undefined ? undefined : (toNumber(text) as number);

export function rosterQuestionOf(link: BattleLink, scenario: Scenario): RosterQuestion {
  const { attacker: a, field, assume } = link.attack(scenario, "a", "");
  const common = { a, field, level: rosterLevel(scenario), hasFanMade: isOn(scenario, "roster.fanMade") };
  if (scenario.everyone !== "duels") {
    return { ...common, assume, kind: scenario.everyone === "defence" ? "defence" : "attack" };
  }
  const policy = { a: policyOf(scenario["policy.a"]), b: policyOf(scenario["roster.policy"]) };
  return { ...common, policy, kind: "duels" };
}

const rosterAmong = (offered: readonly Tactic[]): DuelTopic => ({
  keys: {
    everyone: ["duels", "attack", "defence", "coverage"],
    "roster.level": "number",
    "roster.policy": offered,
    "roster.fanMade": "flag",
    "filter.result": ["win", "even", "lose", "unsure"],
  },
  defaults: { everyone: "duels", "roster.policy": "strongest" },
  check(scenario, rules, a) {
    within("roster.fanMade", () => parse(optional(flag), readGroup(scenario, "roster", { fanMade: "flag" }).fanMade));
    const level = rosterLevel(scenario);
    if (level !== undefined) within("roster", () => rules.profile({ species: a.species, level }));
  },
});

type DuelView = Omit<Reads, "reads"> & { reads: (string | DuelTopic)[] };

const viewsAmong = (offered: readonly Tactic[]): Record<"duel" | "everyone", DuelView> => ({
  duel: { reads: ["a", "b", "field", policiesAmong(offered), "sort"] },
  everyone: {
    reads: ["a", "field", "assume", "policy.a", rosterAmong(offered), listKeys],
    exceptIn: ({ everyone = "duels" }) =>
      everyone === "duels" ? ["assume"] : ["policy.a", "roster.policy", "filter.result"],
  },
});

export const bestPlayViews = viewsAmong(tactics);

/** The starters of a game whose foes choose at random. */
export const bestAgainstRandom: Scenario = { "policy.a": "best", "policy.b": "random", "roster.policy": "random" };

export const tacticsOf = ({ keys }: LinkFormat): readonly Tactic[] => keys["roster.policy"] as readonly Tactic[];

/** How each side plays until the user says otherwise. */
export const usualPolicies = ({ starters = {} }: LinkFormat): DuelInput["policy"] => policiesOf(starters);
