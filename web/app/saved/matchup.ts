import type { BaseMonster } from "../../lib/battle.js";
import type { BattleLink } from "../../link/battle.js";
import { type Exchange, exchangeOf, type MoveOption } from "../../link/exchange.js";
import { withDefaults } from "../../link/format.js";
import { placing, showingNoMove } from "../../link/monster.js";
import { type Changes, type Scenario, withChanges } from "../../link/scenario.js";

/** One member of a team against the link's second monster. */
export interface Matchup {
  nickname: string;
  fainted?: boolean;
  profiles: Exchange["profiles"];
  /** Each side's best move. */
  deals?: MoveOption;
  takes?: MoveOption;
  /** The chance that it moves first when both use those, where the rule set gives that. */
  first?: number;
  /** The changes that open this battle. */
  battle: Changes;
}

/** Worked out from the very link that tapping it opens, so that the two cannot disagree. */
export function matchupOf(link: BattleLink, scenario: Scenario, nickname: string, monster: BaseMonster): Matchup {
  const battle = {
    ...placing(link, scenario, "a", link.fromApi(monster)),
    ...showingNoMove(link, scenario),
    view: "battle",
  };
  const { profiles, best } = exchangeOf(link, withDefaults(link, withChanges(scenario, battle)));
  return { nickname, profiles, deals: best.a, takes: best.b, battle };
}

export const notesOnMoves = ({ deals, takes }: Matchup): string[] =>
  [deals, takes].flatMap((option) => option?.result.notes ?? []);
