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

/** One side's half of an exchange. */
export interface Attacks {
  options: MoveOption[];
  best?: MoveOption;
  /** Only the attacker has one. */
  chosen?: MoveOption;
}

export function attacksOf(link: BattleLink, scenario: Scenario, side: Side): Attacks {
  const rules = link.rules(scenario);
  const keyOf = (move: string | object): string =>
    (typeof move === "string" && rules.dex.moves.find(move)?.slug) || custom;
  const option = (move: string | object): MoveOption => ({
    key: keyOf(move),
    move,
    result: rules.attack(link.attack(scenario, side, move)),
  });

  const options = [...new Set(link.profile(scenario, side).moves)].map(option);
  const best = soonest(options);
  function add(move: string | object | undefined): void {
    if (move && !options.some(({ key }) => key === keyOf(move))) options.push(option(move));
  }
  add(link.inventedMove(scenario, side));
  if (side !== attackerOf(scenario)) return { options, best };
  const asked = link.move(scenario);
  add(asked);
  return { options, best, chosen: asked ? options.find(({ key }) => key === keyOf(asked)) : (best ?? options[0]) };
}

/** @param halfOf For a caller that keeps the halves. */
export function exchangeOf(link: BattleLink, scenario: Scenario, halfOf = attacksOf): Exchange {
  const profiles = { a: link.profile(scenario, "a"), b: link.profile(scenario, "b") };
  const [a, b] = [halfOf(link, scenario, "a"), halfOf(link, scenario, "b")];
  return {
    profiles,
    options: { a: a.options, b: b.options },
    best: { a: a.best, b: b.best },
    attacker: attackerOf(scenario),
    chosen: a.chosen ?? b.chosen,
  };
}
