import type { BaseMonster } from "../lib/index.js";
import type { Cell } from "../lib/table-text.js";
import type { Dataset } from "../lib/tuxemon/dataset.js";
import type { BattleLink } from "../link/battle.js";
import type { Scenario } from "../link/scenario.js";

export interface OpenRuleSet {
  link: BattleLink;
  statNames: Readonly<Record<string, string>>;
  /** A move's figures for `table moves`, by heading. */
  moveFigures(slug: string): Record<string, Cell | undefined>;
  /** Reads the monster that `@source` stands for. */
  monsterInFile?(source: string): Promise<BaseMonster>;
}

/** What a rule set gives the shared `stats`, `attack`, `duel` and `table`. Its manifest names it as `battles`. */
export interface Battles {
  takesMods?: boolean;
  /** @param given The keys of the question, not yet checked. */
  open(data: Dataset | undefined, given: Scenario): Promise<OpenRuleSet>;
}

/** To twelve figures, but never 100 for what is short of certain. */
export function percent(share: number | undefined): Cell {
  if (share === undefined) return null;
  const rounded = Number((share * 100).toPrecision(12));
  return rounded === 100 && share < 1 ? 99.9999999999 : rounded;
}
