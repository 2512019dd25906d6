import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { useRetry } from "../parts/failure.js";
import type { Work } from "./use-job.js";

function statusOf({ isRunning, error, progress: { done, total } }: Work): string {
  if (error) return `It could not be worked out: ${error}.`;
  const count = total > 0 ? `${done} of ${total}` : "";
  return isRunning ? `Working… ${count}` : `Stopped${count && ` at ${count}`}.`;
}

const stopOrRun = (isRunning: boolean): string => (isRunning ? "Stop" : "Run again");

/** Stands beside an answer that is shown already, and that more work would sharpen. */
export function Sharpening({ work: { isRunning, cancel, restart } }: { work: Work }): JSX.Element {
  return (
    <span class="hint" data-working={isRunning}>
      {isRunning ? "Working…" : "Stopped."}{" "}
      <button type="button" class="link" onClick={isRunning ? cancel : restart}>
        {stopOrRun(isRunning)}
      </button>
    </span>
  );
}

/** How far a job has come, with a button to stop it or run it again. A finished job has nothing to say. */
export function Progress({ label, work }: { label: string; work: Work }): JSX.Element | null {
  const { isRunning, isCancelled, error, progress } = work;
  const restart = useRetry(error, work.restart);
  if (!isRunning && !isCancelled && !error) return null;
  return (
    <div class="progress" data-state={isRunning ? "running" : error ? "failed" : "cancelled"}>
      <span class={error ? "problem" : "hint"} role={error ? "alert" : undefined}>
        {statusOf(work)}
      </span>
      {!error && <progress aria-label={label} max={progress.total || 1} value={progress.done} />}
      <button type="button" class="quiet" onClick={isRunning ? work.cancel : restart}>
        {stopOrRun(isRunning)}
      </button>
    </div>
  );
}

/** Keeps the height of the last figures while the next are awaited, so that no field jumps under a thumb. */
export function Held({ isWaiting, children }: { isWaiting: boolean; children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const height = (isWaiting && box.current?.offsetHeight) || 0;
  return (
    <div ref={box} class="held" style={{ minHeight: `${height}px` }}>
      {children}
    </div>
  );
}
