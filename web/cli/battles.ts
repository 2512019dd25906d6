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

export const percent = (share: number | undefined): Cell =>
  share === undefined ? null : Number((share * 100).toPrecision(12));
