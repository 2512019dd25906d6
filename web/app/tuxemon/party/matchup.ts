import { InputError } from "../../../lib/input-error.js";
import type { ReadMonster, SaveEntry, UnreadMonster } from "../../../lib/tuxemon/save/types.js";
import type { Scenario } from "../../../link/scenario.js";
import type { GameLink } from "../../../link/tuxemon/game.js";
import { type Matchup, matchupOf } from "../../saved/matchup.js";

export type PartyMatchup = Matchup & ReadMonster;

export function partyMatchupOf(link: GameLink, scenario: Scenario, member: SaveEntry): PartyMatchup | UnreadMonster {
  if ("problem" in member) return member;
  try {
    const rules = link.rules(scenario);
    rules.stats(member.monster);
    const matchup = matchupOf(link, scenario, member.nickname, member.monster);
    const { deals, takes } = matchup;
    const pair = { a: member.monster, b: link.monster(scenario, "b") };
    const first = deals && takes && rules.turnOrder({ ...pair, aMove: deals.key, bMove: takes.key }).first;
    return { ...matchup, ...member, first };
  } catch (error) {
    if (error instanceof InputError)
      return { nickname: member.nickname, problem: `It does not fit this data: ${error.message}.` };
    throw error;
  }
}
