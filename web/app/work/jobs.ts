/** How far a job has come, and its answer so far. The last step's `partial` is the result. */
export interface Step<Partial> {
  done: number;
  total: number;
  partial: Partial;
}

/** Runs in a Worker, so its input and steps are plain data. Yield often: the Worker decides what is worth sending. */
export type Job<Rules = never, Input = never, Partial = unknown> = (
  rules: Rules,
  input: Input,
) => Iterable<Step<Partial>>;

/** Each job is fetched when it first runs. */
export const jobs = {
  duel: async () => (await import("../views/duel/jobs.js")).duelJob,
  everyone: async () => (await import("../views/everyone/jobs.js")).everyoneJob,
  study: async () => (await import("../tuxemon/lab/jobs.js")).studyJob,
  divisor: async () => (await import("../tuxemon/lab/jobs.js")).divisorJob,
} satisfies Record<string, () => Promise<Job>>;

export type JobName = keyof typeof jobs;
type Named<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
export type JobInput<Name extends JobName> = Parameters<Named<Name>>[1];
export type JobAnswer<Name extends JobName> = ReturnType<Named<Name>> extends Iterable<Step<infer T>> ? T : never;
