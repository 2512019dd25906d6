import { baseData } from "../../../lib/tuxemon/base-data.js";
import { helpersFor } from "../../../lib/tuxemon/lab/crew.js";
import type { Timed } from "../../../lib/tuxemon/lab/pace.js";
import type { LabSize, Study, StudyInput } from "../../../lib/tuxemon/lab/types.js";
import type { Kit } from "../../views/kit.js";
import type { Loading } from "../../work/messages.js";
import { Pool } from "../../work/pool.js";
import { type Hire, useJob, type Work } from "../../work/use-job.js";
import { activeMod } from "../active-data.js";

/** The kit, but with some options of the Worker's rule set replaced. */
export const loadingWith = (kit: Kit, changes: object): Kit => ({
  ...kit,
  loading(scenario): Loading {
    const [name, options] = kit.loading(scenario);
    return [name, { ...options, ...changes }];
  },
});

/** How many Workers share one table. A first look is over before a helper would be ready. */
export function threadsFor(size: LabSize | undefined): number {
  const tables = activeMod().imported ? 2 : 1;
  // A helper may need 100 MB, and a phone with eight cores may have 2 GB.
  const { hardwareConcurrency, deviceMemory = 4 } = navigator as Navigator & { deviceMemory?: number };
  const threads = helpersFor(Math.min(hardwareConcurrency || 1, 2 * deviceMemory)) + 1;
  return size === "first" ? 1 : Math.max(1, Math.floor(threads / tables));
}

const helpers = new Pool(Number.POSITIVE_INFINITY);

/** A helper that fails is not missed: the study does whatever is left unanswered. */
const hiring =
  (count: number): Hire =>
  (loading) => {
    const channels = Array.from({ length: count }, () => new MessageChannel());
    const ends = channels.map(({ port2 }) =>
      helpers.run({ loading, job: "studyHelper", input: undefined, ports: [port2] }, () => {}),
    );
    return {
      ports: channels.map(({ port1 }) => port1),
      dismiss() {
        for (const end of ends) end();
      },
    };
  };

/** Studies the data in use. With a mod, a second Worker studies the base game, and the two count as one job. */
export function useStudy(kit: Kit, input: StudyInput): Work<Timed<Study>> {
  const hasMod = activeMod().imported !== undefined;
  const hire = hiring(threadsFor(input.size) - 1);
  const own = useJob(kit, "study", input, hire);
  const base = useJob(loadingWith(kit, { data: baseData }), "study", hasMod ? input : undefined, hire);
  if (!hasMod) return own;
  const partial = own.partial && { ...own.partial, base: base.partial };
  return {
    partial,
    result: own.result && base.result && partial,
    progress: { done: own.progress.done + base.progress.done, total: own.progress.total + base.progress.total },
    isRunning: own.isRunning || base.isRunning,
    isCancelled: own.isCancelled || base.isCancelled,
    error: own.error ?? base.error,
    cancel() {
      own.cancel();
      base.cancel();
    },
    restart() {
      own.restart();
      base.restart();
    },
  };
}
