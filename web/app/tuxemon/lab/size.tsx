import type { JSX } from "preact";
import { formatDuration, secondsFor, type Timed } from "../../../lib/tuxemon/lab/pace.js";
import type { LabSize, Study } from "../../../lib/tuxemon/lab/types.js";
import { Progress } from "../../work/progress.js";
import type { Work } from "../../work/use-job.js";
import { threadsFor } from "./use-study.js";

const sizeNames: Record<LabSize, string> = { first: "First look", quick: "Quick", whole: "Whole table" };

interface Props {
  size: LabSize;
  onPick(size: LabSize): void;
  work: Work<Timed<Study>>;
}

/** The sizes of run, with how long each would take at the pace of the one on screen. */
export function SizePicker({ size, onPick, work }: Props): JSX.Element {
  const study = work.partial;
  function forecast({ survey: { allPairs }, pace }: Timed<Study>, other: LabSize): string {
    const seconds = (each: LabSize, threads: number): number => secondsFor(each, allPairs, pace, threads);
    // The pace on screen already has the help of this run's threads.
    const gain = seconds(size, 1) / seconds(size, threadsFor(size)) || 1;
    return formatDuration(seconds(other, threadsFor(other)) * gain);
  }
  const left = work.isRunning && study && formatDuration((study.total - study.done) * study.pace);
  return (
    <>
      <fieldset class="segments" aria-label="Sample">
        {(Object.keys(sizeNames) as LabSize[]).map((each) => (
          <button key={each} type="button" aria-pressed={each === size} onClick={() => onPick(each)}>
            {sizeNames[each]}
          </button>
        ))}
      </fieldset>
      <p class="hint">
        Quick seeks the best and the worst species.
        {study &&
          ` On this device it takes ${forecast(study, "quick")}, and the whole table ${forecast(study, "whole")}.`}
      </p>
      <Progress label="Pairs solved" work={work} />
      {left && <p class="hint">Time left: {left}.</p>}
    </>
  );
}
