import { InputError } from "../../lib/input-error.js";
import type { BattleLink } from "../../link/battle.js";
import { type Exchange, exchangeOf, type MoveOption } from "../../link/exchange.js";
import { withDefaults } from "../../link/format.js";
import { showingNoMove } from "../../link/monster.js";
import { type Changes, type Scenario, withChanges } from "../../link/scenario.js";
import type { Prospect } from "./jobs.js";
import { type Member, sending } from "./members.js";

/** One member of a team against the foe. */
export interface Matchup {
  member: Member;
  profiles: Exchange["profiles"];
  /** Each side's best move. */
  deals?: MoveOption;
  takes?: MoveOption;
  /** The chance that it moves first when both use those, where the rule set gives that. */
  first?: number;
  /** Its whole duel, once that is known. */
  prospect?: Prospect;
}

/** A member that could not be worked out. */
export interface Unread {
  nickname: string;
  problem: string;
}

export const openingBattle = (link: BattleLink, scenario: Scenario, member: Member): Changes => ({
  ...showingNoMove(link, scenario),
  ...sending(link, scenario, "a", member),
  view: "battle",
});

/** Worked out from the very link that tapping it opens, so that the two cannot disagree. */
export function matchupOf(link: BattleLink, scenario: Scenario, member: Member): Matchup | Unread {
  try {
    link.rules(scenario).profile(member.monster);
    const battle = withChanges(scenario, openingBattle(link, scenario, member));
    const { profiles, best } = exchangeOf(link, withDefaults(link, battle));
    return { member, profiles, deals: best.a, takes: best.b };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { nickname: member.name, problem: `It does not fit this data: ${error.message}.` };
  }
}

export const notesOnMoves = ({ deals, takes, prospect }: Matchup): string[] =>
  [deals?.result, takes?.result, prospect].flatMap((result) => result?.notes ?? []);
