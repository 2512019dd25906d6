import type { JSX } from "preact";
import type { GoOutcome, GoVerdict } from "../../../lib/go/matchup-types.js";
import { flipSentences, formatRating, outcomeWord, shieldsText, tallyText } from "../../../lib/go/matchup-words.js";
import { doubtOf } from "../../../lib/win-chance.js";
import type { MatchupsReport } from "../../../link/go/arena-questions.js";
import type { Side } from "../../../link/monster.js";
import { Bar, type Tone } from "../../parts/bar.js";

export const verdictTones: Record<GoVerdict, Tone> = { win: "good", even: "warn", lose: "bad", unsure: "muted" };

export function Outcome({ outcome }: { outcome: GoOutcome }): JSX.Element {
  const doubt = doubtOf(outcome, "gap");
  return (
    <>
      <span class="outcome" data-tone={verdictTones[outcome.verdict]}>
        {outcomeWord(outcome)}
      </span>
      {doubt && <small>{doubt}</small>}
    </>
  );
}

export function TallyFigure({
  report,
  shields,
}: {
  report?: MatchupsReport;
  shields: Record<Side, number>;
}): JSX.Element {
  const tally = report?.rows[0] && report.tally;
  const verdicts = Object.entries(verdictTones) as [GoVerdict, Tone][];
  return (
    <>
      <p class="answer-figure duel-figure" data-advised={tally && tally.even + tally.unsure > 0}>
        <span>
          <strong>{tally ? tallyText(tally) : "…"}</strong>
        </span>{" "}
        <span>
          {tally && `Mean rating ${formatRating(tally.rating)} · `}
          {shieldsText(shields)}
        </span>
      </p>
      <Bar thick parts={tally ? verdicts.map(([verdict, tone]) => [tally[verdict] / report.total, tone]) : []} />
    </>
  );
}

const groupNames: Record<GoVerdict, string> = { win: "Beats", even: "Even with", lose: "Loses to", unsure: "Unsure" };
const mostNamed = 12;

/** The foes by verdict, the most one-sided first. `other` names the IVs that are compared. */
export function MatchupNames({ report, other }: { report: MatchupsReport; other?: string }): JSX.Element {
  const rows = [...report.rows].sort((x, y) => Math.abs(y.rating - 500) - Math.abs(x.rating - 500));
  const groups = Object.entries(groupNames).map(([verdict, label]) => {
    const names = rows.filter((row) => row.verdict === verdict).map(({ name }) => name);
    const left = names.length - mostNamed;
    return [label, names.slice(0, mostNamed).join(", ") + (left > 0 ? ` and ${left} more` : "")];
  });
  if (report.comparedTally) {
    groups.push([`With ${other}: ${tallyText(report.comparedTally)}`, flipSentences(report).join(" ")]);
  }
  return (
    <dl class="matchup-names">
      {groups.map(
        ([label, text]) =>
          text && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{text}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
