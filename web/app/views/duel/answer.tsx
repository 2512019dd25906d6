import type { JSX } from "preact";
import { doubtOf } from "../../../lib/win-chance.js";
import { Bar } from "../../parts/bar.js";
import { Sharpening } from "../../work/progress.js";
import type { Work } from "../../work/use-job.js";
import { WinBar } from "./chances.js";
import { headline, lengthOf } from "./headline.js";
import type { DuelReport } from "./jobs.js";

/** In letters. Longer advice is set small, on a line above the chance. */
const longestHeadline = 24;

export function DuelAnswer({ title, work }: { title: string; work: Work<DuelReport> }): JSX.Element {
  const { partial: report, isRunning } = work;
  const result = report?.result;
  const isRough = report?.isSharp === false;
  const [advice, chance] = result ? headline(result) : ["", "…"];
  const doubt = result && doubtOf(result);
  return (
    <>
      <div class="answer-title">
        <h2>{title}</h2>
        {isRough && <Sharpening work={work} />}
      </div>
      <p
        class="answer-figure duel-figure"
        data-advised={Boolean(result?.advice.length)}
        data-long={advice.length > longestHeadline}
      >
        <span>
          <strong>
            {advice}
            <span>{chance}</span>
          </strong>
        </span>{" "}
        <span>{result ? lengthOf(result) : isRunning ? "Playing out the duel" : "No answer yet"}</span>
      </p>
      {result ? <WinBar chances={result} /> : <Bar thick parts={[]} />}
      {doubt && <p class="hint">Not exact: {doubt}.</p>}
    </>
  );
}
