import type { GoMatchup, GoOutcome } from "../../lib/go/matchup-types.js";
import { policyNames } from "../../lib/go/matchup-vocabulary.js";
import { shieldsText, verdictNames } from "../../lib/go/matchup-words.js";
import type { GoDex, LightGoRules } from "../../lib/go/types.js";
import { formatIvs } from "../../lib/go/words.js";
import type { Cell, TextTable } from "../../lib/table-text.js";
import { noticeable } from "../../lib/win-chance.js";
import { entrantText, type MatchupsQuestion, type MatchupsReport } from "./arena-questions.js";

export const movesText = (dex: GoDex, moves: readonly string[]): string =>
  moves.map((move) => dex.moves.nameOf(move)).join(", ");

export const foesText = ({ foes, league }: MatchupsQuestion, count: number): string =>
  typeof foes === "number"
    ? `our top ${count} of the ${league.name}`
    : `a list${count > 0 ? ` of ${count}` : ""} in the ${league.name}`;

const percent = (share: number): number => Number((share * 100).toFixed(4));

/** For CSV and wikitext. Its caption lets it stand alone. */
export function matchupTable(rules: LightGoRules, question: MatchupsQuestion, report: MatchupsReport): TextTable {
  const { a, compare, shields, policy } = question;
  const { rows, total, notes } = report;
  const doubt = ({ gap, unresolved }: GoOutcome): number => gap + unresolved;
  const isOpen = rows.some((row) => Math.max(doubt(row), doubt(row.compared ?? row)) >= noticeable);
  const figures = ["Result", "You win %", "Rating", ...(isOpen ? ["Could move by %"] : [])];
  const cells = (outcome: GoOutcome): Cell[] =>
    [verdictNames[outcome.verdict], percent(outcome.win), Math.round(outcome.rating), percent(doubt(outcome))].slice(
      0,
      figures.length,
    );
  const row = ({ name, foe, cp, compared, isFlipped, ...outcome }: GoMatchup): Cell[] => [
    ...[name, movesText(rules.dex, foe.moves), formatIvs(foe.ivs), foe.level, cp],
    ...cells(outcome),
    ...(compared ? [...cells(compared), isFlipped ? "Yes" : "No"] : []),
  ];
  const second = compare && formatIvs(rules.profile(compare).ivs);
  const plays = (side: "a" | "b"): string => policyNames[policy[side]].toLowerCase();
  const own = movesText(rules.dex, a.moves ?? rules.bestMoves(a)[0]?.moves ?? []);
  return {
    caption: [
      `${entrantText(rules, a)} (${own}) against ${foesText(question, total)}, with ${shieldsText(shields)}.`,
      `You: ${plays("a")}. Foes: ${plays("b")}.`,
      ...(rows.length < total ? [`Only ${rows.length} were worked out.`] : []),
      `Pokémon GO data of ${rules.dex.date}.`,
      ...notes,
    ].join(" "),
    headings: [
      ...["Foe", "Moves", "IVs", "Level", "CP"],
      ...figures,
      ...(second ? [...figures.map((heading) => `${heading} (${second})`), "Flips"] : []),
    ],
    rows: rows.map(row),
  };
}
