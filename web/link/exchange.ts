import type { AttackResult, Profile } from "../lib/battle.js";
import { soonest } from "../lib/soonest.js";
import type { BattleLink } from "./battle.js";
import { attackerOf, custom, type Side } from "./monster.js";
import type { Scenario } from "./scenario.js";

export interface MoveOption {
  /** The value of the link's `move` key that picks it. */
  key: string;
  /** The move as the API takes it. */
  move: string | object;
  result: AttackResult;
}

/** What each monster of a link can do to the other, and the attack that the link asks about. */
export interface Exchange {
  profiles: Record<Side, Profile>;
  options: Record<Side, MoveOption[]>;
  /** Of the moves that each knows. */
  best: Partial<Record<Side, MoveOption>>;
  attacker: Side;
  /** The link's move, or else the attacker's best. Absent if it has none. */
  chosen?: MoveOption;
}

export function exchangeOf(link: BattleLink, scenario: Scenario): Exchange {
  const rules = link.rules(scenario);
  const keyOf = (move: string | object): string =>
    (typeof move === "string" && rules.dex.moves.find(move)?.slug) || custom;
  const option = (side: Side, move: string | object): MoveOption => ({
    key: keyOf(move),
    move,
    result: rules.attack(link.attack(scenario, side, move)),
  });

  const profiles = { a: link.profile(scenario, "a"), b: link.profile(scenario, "b") };
  const known = (side: Side): MoveOption[] => [...new Set(profiles[side].moves)].map((move) => option(side, move));
  const options = { a: known("a"), b: known("b") };
  const best = { a: soonest(options.a), b: soonest(options.b) };

  const [attacker, asked] = [attackerOf(scenario), link.move(scenario)];
  function add(side: Side, move: string | object | undefined): void {
    if (move && !options[side].some(({ key }) => key === keyOf(move))) options[side].push(option(side, move));
  }
  add("a", link.inventedMove(scenario, "a"));
  add("b", link.inventedMove(scenario, "b"));
  add(attacker, asked);
  const own = options[attacker];
  const chosen = asked ? own.find(({ key }) => key === keyOf(asked)) : (best[attacker] ?? own[0]);
  return { profiles, options, best, attacker, chosen };
}
