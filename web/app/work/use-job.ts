import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Scenario } from "../../link/scenario.js";
import { useScenario, useSession } from "../session/use-scenario.js";
import type { JobAnswer, JobInput, JobName, Step } from "./jobs.js";
import type { Loading } from "./messages.js";
import { isSameLoading, Pool } from "./pool.js";

export interface Work<Answer = unknown> {
  /** The latest answer to this input, whole or not. That of an earlier input is never given. */
  partial?: Answer;
  /** The whole answer. */
  result?: Answer;
  progress: { done: number; total: number };
  isRunning: boolean;
  isCancelled: boolean;
  error?: string;
  cancel(): void;
  restart(): void;
}

/** One run of a job, and what has been heard of it. */
interface Run {
  loading: Loading;
  asked: string | undefined;
  step?: Step<unknown>;
  end?: "finished" | "cancelled" | "failed";
  error?: string;
}

/** Of each job, so that Back, Undo and a visit to another view find their answer waiting. */
const mostKept = 8;

/** Starts other Workers to help one run of a job, which is given the ports to them. */
export type Hire = (loading: Loading) => { ports: MessagePort[]; dismiss(): void };

const pool = new Pool(2);

/** Runs a job in a Worker, again whenever its input or the rule set's options change. Without input, it waits. */
export function useJob<Name extends JobName>(
  kit: { loading(scenario: Scenario): Loading },
  job: Name,
  input: JobInput<Name> | undefined,
  hire?: Hire,
): Work<JobAnswer<Name>> {
  const { memory, isNear } = useSession();
  const wanted = kit.loading(useScenario().scenario);
  const loading = useRef(wanted);
  if (!isSameLoading(loading.current, wanted)) loading.current = wanted;

  const stop = useRef<() => void>(undefined);
  const [attempt, setAttempt] = useState(0);
  const [, redraw] = useState({});
  const asked = JSON.stringify(input);
  const kept = (): Run[] => (memory.get(`job ${job}`) as Run[] | undefined) ?? [];
  const keep = (runs: Run[]): unknown => memory.set(`job ${job}`, runs.slice(-mostKept));
  const isThis = (other: Run): boolean => other.asked === asked && isSameLoading(other.loading, wanted);
  const run = useMemo(
    (): Run => kept().findLast(isThis) ?? { loading: wanted, asked },
    [loading.current, job, asked, attempt],
  );

  function hear(news: Partial<Run>): void {
    Object.assign(run, news);
    if (run.end && run.end !== "failed") keep([...kept(), run]);
    redraw({});
  }

  useEffect(() => {
    if (input === undefined || run.end || !isNear.value) return undefined;
    const crew = hire?.(run.loading);
    const endTask = pool.run({ loading: run.loading, job, input, ports: crew?.ports }, (reply) => {
      if ("error" in reply || reply.isLast) crew?.dismiss();
      if ("error" in reply) hear({ end: "failed", error: reply.error });
      else hear({ step: reply.step, end: reply.isLast ? "finished" : undefined });
    });
    stop.current = () => {
      endTask();
      crew?.dismiss();
    };
    return stop.current;
  }, [run, isNear.value]);

  const { step, end, error } = run;
  const partial = step?.partial as JobAnswer<Name> | undefined;
  return {
    partial,
    result: end === "finished" ? partial : undefined,
    progress: { done: step?.done ?? 0, total: step?.total ?? 0 },
    isRunning: input !== undefined && !end,
    isCancelled: end === "cancelled",
    error,
    cancel() {
      stop.current?.();
      if (!end) hear({ end: "cancelled" });
    },
    restart() {
      if (end === "finished") return;
      keep(kept().filter((other) => !isThis(other)));
      setAttempt((last) => last + 1);
    },
  };
}
