import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Scenario } from "../../link/scenario.js";
import { useScenario } from "../session/use-scenario.js";
import type { JobAnswer, JobInput, JobName, Step } from "./jobs.js";
import type { Loading } from "./messages.js";
import { isSameLoading, Runner } from "./runner.js";

export interface Work<Answer = unknown> {
  /** The latest answer, whole or not. That of the last input stands until this one has any. */
  partial?: Answer;
  /** The whole answer to this input. */
  result?: Answer;
  /** Whether `partial` answers an earlier input. */
  isStale: boolean;
  progress: { done: number; total: number };
  isRunning: boolean;
  isCancelled: boolean;
  error?: string;
  cancel(): void;
  restart(): void;
}

/** What has been heard of one run. */
interface News {
  run?: object;
  step?: Step<unknown>;
  end?: "finished" | "cancelled" | "failed";
  error?: string;
}

/** Runs a job in a Worker, again whenever its input or the rule set's options change. Without input, it waits. */
export function useJob<Name extends JobName>(
  kit: { loading(scenario: Scenario): Loading },
  job: Name,
  input: JobInput<Name> | undefined,
): Work<JobAnswer<Name>> {
  const wanted = kit.loading(useScenario().scenario);
  const loading = useRef(wanted);
  if (!isSameLoading(loading.current, wanted)) loading.current = wanted;

  const [runner] = useState(() => new Runner());
  const [attempt, setAttempt] = useState(0);
  const [news, setNews] = useState<News>({});
  const run = useMemo(
    () => ({ loading: loading.current, job, input }),
    [loading.current, job, JSON.stringify(input), attempt],
  );
  const hear = (more: News): void => setNews((last) => ({ ...(last.run === run && last), run, ...more }));

  useEffect(() => () => runner.stop(), []);
  useEffect(() => {
    if (input === undefined) return runner.stop();
    runner.run(run, (reply) => {
      if ("error" in reply) hear({ end: "failed", error: reply.error });
      else hear({ step: reply.step, end: reply.isLast ? "finished" : undefined });
    });
  }, [run]);

  const { step, end, error }: News = news.run === run ? news : {};
  const shown = useRef(step);
  if (step || end === "finished") shown.current = step;
  const partial = shown.current?.partial as JobAnswer<Name> | undefined;
  return {
    partial,
    result: end === "finished" ? partial : undefined,
    isStale: shown.current !== step,
    progress: { done: step?.done ?? 0, total: step?.total ?? 0 },
    isRunning: input !== undefined && !end,
    isCancelled: end === "cancelled",
    error,
    cancel() {
      runner.stop();
      if (!end) hear({ end: "cancelled" });
    },
    restart: () => setAttempt((last) => last + 1),
  };
}
