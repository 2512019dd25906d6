import type { JSX } from "preact";
import type { Advice } from "../../../lib/duel.js";
import { formatWin, likelyWin } from "../../../lib/win-chance.js";
import { Panel } from "../../controls/panels.js";
import { Bar } from "../../parts/bar.js";
import type { ChallengeReport } from "./jobs.js";

/** A choice with its chance and its bar. The advised one has a star. */
export function ChanceOf({
  label,
  advice,
  isAdvised,
}: {
  label: string;
  advice?: Advice;
  isAdvised: boolean;
}): JSX.Element {
  return (
    <>
      <span class="chance-line">
        <span>
          {label}
          {isAdvised && (
            <span class="best" role="img" aria-label=" (advised)">
              {" ★"}
            </span>
          )}
        </span>{" "}
        <strong>{advice && formatWin(advice)}</strong>
      </span>
      <Bar parts={[[advice ? likelyWin(advice) : 0, "a"]]} />
    </>
  );
}

const kinds = ["move", "wait", "switch", "item"];

/** The rows are in the game's order and not by chance, so that none moves as the figures sharpen. */
function Chances({ title, list, isNamed }: { title: string; list: Advice[]; isNamed?: boolean }): JSX.Element | null {
  if (list.length < 2) return null;
  const rows = list.toSorted((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || a.id.localeCompare(b.id));
  return (
    <Panel title={title}>
      <ul class="chances" aria-label={title}>
        {rows.map((advice) => (
          <li key={advice.id}>
            <ChanceOf label={isNamed ? advice.name : advice.text} advice={advice} isAdvised={advice === list[0]} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Sentences({ title, list }: { title: string; list: readonly { text: string }[] }): JSX.Element | null {
  if (list.length === 0) return null;
  return (
    <Panel title={title}>
      <ul class="sentences" aria-label={title}>
        {list.map(({ text }) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
    </Panel>
  );
}

export function Results({ report, isInMidFight }: { report: ChallengeReport; isInMidFight: boolean }): JSX.Element {
  const { result, whatIfs } = report;
  return (
    <>
      <Chances title="Who should lead" list={result.leads} isNamed />
      {!isInMidFight && <Chances title={`${result.lead.name}’s first turn`} list={result.advice} />}
      <Sentences title="The plan" list={result.plan} />
      <Sentences title="What if" list={whatIfs} />
    </>
  );
}
