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
  /** Its lines to other Workers, if it was given any. */
  ports: readonly MessagePort[],
) => Iterable<Step<Partial>> | Promise<Iterable<Step<Partial>>>;

/** The type of each job, by its name in the manifests. The file that holds a job adds it here, by `declare module`. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface Jobs {}

export type JobName = keyof Jobs;
export type JobInput<Name extends JobName> = Parameters<Jobs[Name]>[1];
export type JobAnswer<Name extends JobName> =
  Awaited<ReturnType<Jobs[Name]>> extends Iterable<Step<infer T>> ? T : never;
