import { baseData } from "../../../lib/tuxemon/base-data.js";
import type { Timed } from "../../../lib/tuxemon/lab/pace.js";
import type { Study, StudyInput } from "../../../lib/tuxemon/lab/types.js";
import type { Kit } from "../../views/kit.js";
import type { Loading } from "../../work/messages.js";
import { useJob, type Work } from "../../work/use-job.js";
import { activeMod } from "../active-data.js";

/** The kit, but with some options of the Worker's rule set replaced. */
export const loadingWith = (kit: Kit, changes: object): Kit => ({
  ...kit,
  loading(scenario): Loading {
    const [name, options] = kit.loading(scenario);
    return [name, { ...options, ...changes }];
  },
});

/** Studies the data in use. With a mod, a second Worker studies the base game, and the two count as one job. */
export function useStudy(kit: Kit, input: StudyInput): Work<Timed<Study>> {
  const hasMod = activeMod().imported !== undefined;
  const own = useJob(kit, "study", input);
  const base = useJob(loadingWith(kit, { data: baseData }), "study", hasMod ? input : undefined);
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
