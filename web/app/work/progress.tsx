import type { JSX } from "preact";
import type { Work } from "./use-job.js";

function statusOf({ isRunning, isCancelled, isStale, error, progress: { done, total } }: Work): string {
  const warning = isStale ? " The figures shown are for the earlier input." : "";
  if (error) return `It could not be worked out: ${error}.${warning}`;
  const count = total > 0 ? `${done} of ${total}` : "";
  if (isRunning) return `Working… ${count}`;
  return isCancelled ? `Stopped${count && ` at ${count}`}.${warning}` : "Done";
}

/** How far a job has come, with a button to stop it or run it again. It keeps its height, so nothing below jumps. */
export function Progress({ label, work }: { label: string; work: Work }): JSX.Element {
  const { isRunning, isCancelled, error, progress } = work;
  const state = isRunning ? "running" : error ? "failed" : isCancelled ? "cancelled" : "done";
  return (
    <div class="progress" data-state={state}>
      <span class={error ? "problem" : "hint"} role={error ? "alert" : undefined}>
        {statusOf(work)}
      </span>
      {!error && <progress aria-label={label} max={progress.total || 1} value={progress.done} />}
      <button type="button" class="quiet" onClick={isRunning ? work.cancel : work.restart}>
        {isRunning ? "Cancel" : "Run again"}
      </button>
    </div>
  );
}
