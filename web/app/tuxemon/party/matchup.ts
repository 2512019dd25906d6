import { InputError } from "../../../lib/input-error.js";
import { type Exchange, exchangeOf, type MoveOption, strongest } from "../../../lib/link/exchange.js";
import { withDefaults } from "../../../lib/link/format.js";
import { type Changes, clearing, type Scenario, withChanges } from "../../../lib/link/scenario.js";
import type { GameLink } from "../../../lib/tuxemon/game/link.js";
import type { ReadMonster, SaveEntry, UnreadMonster } from "../../../lib/tuxemon/save/types.js";

export interface Matchup extends ReadMonster {
  profiles: Exchange["profiles"];
  /** Each side's strongest technique. */
  deals?: MoveOption;
  takes?: MoveOption;
  /** The chance that it moves first when both use those. */
  first?: number;
  /** The changes that open this battle. */
  battle: Changes;
}

/** Worked out from the very link that tapping it opens, so that the two cannot disagree. */
export function matchupOf(link: GameLink, scenario: Scenario, member: SaveEntry): Matchup | UnreadMonster {
  if ("problem" in member) return member;
  try {
    const rules = link.rules(scenario);
    rules.stats(member.monster);
    const battle = { ...link.setting("a", member.monster), ...clearing(link.keys, "move", "attacker"), view: "battle" };
    const opened = withDefaults(link, withChanges(scenario, battle));
    const { profiles, options } = exchangeOf(link, opened);
    const [deals, takes] = [strongest(options.a), strongest(options.b)];
    const pair = { a: member.monster, b: link.monster(opened, "b") };
    const first = deals && takes && rules.turnOrder({ ...pair, aMove: deals.key, bMove: takes.key }).first;
    return { ...member, profiles, deals, takes, first, battle };
  } catch (error) {
    if (error instanceof InputError)
      return { nickname: member.nickname, problem: `It does not fit this data: ${error.message}.` };
    throw error;
  }
}
