import { renamingFields, within } from "../input-error.js";
import { problems } from "../problems.js";
import { noted, type Remark } from "../remarks.js";
import * as is from "../schema.js";
import type { GoDuelResult } from "./duel-types.js";
import type { GoMatchup, GoMatchups, GoMatchupsInput, GoOutcome, GoTally } from "./matchup-types.js";
import { mostFoes } from "./matchup-vocabulary.js";
import { outcomeOf, shownName } from "./matchup-words.js";
import type { GoRules } from "./rules-types.js";
import type { GoDuelist, LightGoRules } from "./types.js";

const shieldCount = is.orElse(is.whole(0, 2), 1);
const leftToDuel = is.optional(is.anything);
const duelist = is.satisfying<GoDuelist>(is.isRecord, (given) => problems.wrongKind({ kind: "object", given }));
const schema = is.record({
  a: duelist,
  foes: is.list(duelist, mostFoes, 1),
  compare: is.optional(duelist),
  shields: is.orElse(is.record({ a: shieldCount, b: shieldCount }), {}),
  policy: leftToDuel,
  cpCap: leftToDuel,
  effort: leftToDuel,
});

function tallyOf(outcomes: readonly GoOutcome[]): GoTally {
  const tally = { win: 0, even: 0, lose: 0, unsure: 0, rating: 0 };
  for (const { verdict, rating } of outcomes) {
    tally[verdict]++;
    tally.rating += rating / outcomes.length;
  }
  return tally;
}

export function matchupCalls(rules: LightGoRules & Pick<GoRules, "duel">): Pick<GoRules, "matchups" | "matchupSteps"> {
  const profileOf = ({ energy, shields, ...monster }: GoDuelist) => rules.profile(monster);

  function* steps(input: GoMatchupsInput, shields: { a: number; b: number }): Generator<GoMatchups> {
    const { foes, policy, cpCap, effort } = input;
    const rows: GoMatchup[] = [];
    const remarks: Remark[] = [];
    for (const [place, foe] of foes.entries()) {
      const b = { ...foe, shields: foe.shields ?? shields.b };
      const fight = (own: GoDuelist, key: string): GoDuelResult =>
        renamingFields(
          (field) => field.replace(/^a\b/, key).replace(/^b\b/, `foes.${place}`),
          () => rules.duel({ a: { ...own, shields: own.shields ?? shields.a }, b, policy, cpCap, effort }),
        );
      const [first, second] = [fight(input.a, "a"), input.compare && fight(input.compare, "compare")];
      const [outcome, compared] = [outcomeOf(first, policy), second && outcomeOf(second, policy)];
      const { name, types, level, ivs, stats } = profileOf(foe);
      const own = noted(...first.remarks, ...(second?.remarks ?? []));
      const verdicts = new Set([outcome.verdict, (compared ?? outcome).verdict]);
      remarks.push(...own.remarks);
      rows.push({
        name: shownName(name, foe),
        types,
        cp: stats.cp,
        foe: { ...structuredClone(b), level, ivs, moves: first.moves.b },
        ...outcome,
        ...(compared && { compared }),
        isFlipped: verdicts.size > 1 && !verdicts.has("unsure"),
        notes: own.notes,
      });
      yield {
        rows: [...rows],
        tally: tallyOf(rows),
        ...(compared && { comparedTally: tallyOf(rows.flatMap((row) => row.compared ?? [])) }),
        ...noted(...remarks),
      };
    }
  }

  /** A misspelt foe is refused before any duel is fought. */
  function matchupSteps(input: GoMatchupsInput): Generator<GoMatchups> {
    const { shields, foes } = is.parse(schema, input);
    for (const [place, foe] of foes.entries()) within(`foes.${place}`, () => profileOf(foe));
    return steps(input, shields);
  }

  return { matchupSteps, matchups: (input) => [...matchupSteps(input)].at(-1) as GoMatchups };
}
