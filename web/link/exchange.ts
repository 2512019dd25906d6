import type { AttackResult, Profile } from "../lib/battle.js";
import { attackerOf, type BattleLink, custom, type Side } from "./battle.js";
import type { Scenario } from "./scenario.js";

export interface MoveOption {
  /** The value of the link's `move` key that picks it. */
  key: string;
  result: AttackResult;
}

/** What each monster of a link can do to the other, and the attack that the link asks about. */
export interface Exchange {
  profiles: Record<Side, Profile>;
  options: Record<Side, MoveOption[]>;
  attacker: Side;
  /** The link's move, or else the attacker's strongest. Absent if it knows none. */
  chosen?: MoveOption;
}

/** Overkill is no part of the mean, so the top of the range breaks ties between moves that all knock out. */
export function strongest(options: readonly MoveOption[]): MoveOption | undefined {
  const byStrength = (a: MoveOption, b: MoveOption): number =>
    Math.round((b.result.mean - a.result.mean) * 1e6) || b.result.max - a.result.max;
  return [...options].sort(byStrength)[0];
}

export function exchangeOf(link: BattleLink, scenario: Scenario): Exchange {
  const rules = link.rules(scenario);
  const keyOf = (move: string | object): string =>
    (typeof move === "string" && rules.dex.moves.find(move)?.slug) || custom;
  const option = (side: Side, move: string | object): MoveOption => ({
    key: keyOf(move),
    result: rules.attack(link.attack(scenario, side, move)),
  });

  const profiles = { a: link.profile(scenario, "a"), b: link.profile(scenario, "b") };
  const optionsOf = (side: Side): MoveOption[] => [...new Set(profiles[side].moves)].map((move) => option(side, move));
  const options = { a: optionsOf("a"), b: optionsOf("b") };

  const attacker = attackerOf(scenario);
  const own = options[attacker];
  const asked = link.move(scenario);
  if (asked === undefined) return { profiles, options, attacker, chosen: strongest(own) };
  if (!own.some(({ key }) => key === keyOf(asked))) own.push(option(attacker, asked));
  return { profiles, options, attacker, chosen: own.find(({ key }) => key === keyOf(asked)) };
}
