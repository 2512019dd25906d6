import { useMemo } from "preact/hooks";
import type { GoShieldCell } from "../../../lib/go/duel-types.js";
import type { GoMonster } from "../../../lib/go/types.js";
import { entrantOf } from "../../../link/go/arena.js";
import {
  goDuelOf,
  type League,
  leagueIn,
  leagueNotes,
  type MatchupsQuestion,
  type MatchupsReport,
  matchupsQuestionOf,
  policiesOf,
  shieldsOf,
} from "../../../link/go/arena-questions.js";
import type { GoLink } from "../../../link/go/format.js";
import { movesInUse } from "../../../link/go/moves.js";
import type { Side } from "../../../link/monster.js";
import { useAnswer } from "../../session/use-scenario.js";
import type { Loading } from "../../work/messages.js";
import { useJob, type Work } from "../../work/use-job.js";

const kit = { loading: (): Loading => ["go", {}] };

/** What to ask of the user before any duel can be fought. */
function wantingMoves({ rules }: GoLink, monsters: readonly GoMonster[]): string | undefined {
  const lacking = monsters.find((monster) => movesInUse(rules, monster, "trainer").length === 0);
  return lacking && `${rules.profile(lacking).name} has no moves in the data: pick some`;
}

export interface Duel {
  /** Why there is nothing to work out. */
  obstacle?: string;
  league: League;
  monsters: Record<Side, GoMonster>;
  shields: Record<Side, number>;
  policy: ReturnType<typeof policiesOf>;
  work: Work<GoShieldCell[]>;
  /** For the shields that are chosen. */
  result?: GoShieldCell;
  notes: string[];
}

/** Choosing other shields only picks another cell, so it starts no new work. */
export function useDuel(link: GoLink, effort?: number): Duel {
  const { input, ...known } = useAnswer((scenario) => {
    const { a, b, ...rest } = goDuelOf(link, scenario);
    const monsters = { a: entrantOf(link, scenario, "a"), b: entrantOf(link, scenario, "b") };
    return {
      input: { ...rest, effort, a: { ...a, shields: undefined }, b: { ...b, shields: undefined } },
      league: leagueIn(link, scenario),
      monsters,
      obstacle: wantingMoves(link, [monsters.a, monsters.b]),
      shields: shieldsOf(scenario),
      policy: policiesOf(scenario),
    };
  });
  const { league, monsters, shields } = known;
  const question = useMemo(() => ({ duel: input, first: shields }), [JSON.stringify(input)]);
  const work = useJob(kit, "shields", known.obstacle ? undefined : question);
  const result = work.partial?.find((cell) => cell.shields.a === shields.a && cell.shields.b === shields.b);
  const notes = [...leagueNotes(link.rules, league, [monsters.a, monsters.b]), ...(result?.notes ?? [])];
  return { ...known, work, result, notes };
}

export interface Matchups {
  question: MatchupsQuestion;
  obstacle?: string;
  work: Work<MatchupsReport>;
}

export function useMatchups(link: GoLink, effort?: number): Matchups {
  const question = useAnswer((scenario) => ({ ...matchupsQuestionOf(link, scenario), effort }));
  const isEmpty = Array.isArray(question.foes) && question.foes.length === 0;
  const obstacle = isEmpty ? "The list has no foes yet" : wantingMoves(link, [question.a]);
  return { question, obstacle, work: useJob(kit, "matchups", obstacle ? undefined : question) };
}
