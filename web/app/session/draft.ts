import { InputError } from "../../lib/input-error.js";
import type { Remark } from "../../lib/remarks.js";
import { type LinkFormat, placeOf } from "../../link/format.js";
import { edited, type Mend } from "../../link/mend.js";
import { type Changes, isUnder, picked, type Scenario } from "../../link/scenario.js";

/** A valid scenario, and what the user has entered that does not fit it yet. Only the first is ever computed from. */
export interface Draft {
  whole: Scenario;
  /** By key, the text of each field that waits. */
  waiting: Scenario;
  /** By key, or by table of keys. */
  problems: ReadonlyMap<string, InputError>;
}

export type Revised = Draft & { mends: Mend[] };

export const settled = (whole: Scenario): Draft => ({ whole, waiting: {}, problems: new Map() });

/** Enters fields together. The problem comes back if it is theirs. */
const entered = (format: LinkFormat, whole: Scenario, fields: Changes): ReturnType<typeof edited> =>
  edited(format, whole, fields, (problem) =>
    Object.entries(fields).some(([key, text]) => text !== undefined && isUnder(key, placeOf(problem).key)),
  );

/** Tries each waiting field again, since what stood in its way may have gone. */
function withWaiting(format: LinkFormat, whole: Scenario, mends: Mend[], fields: Scenario): Revised {
  const draft = { whole, mends, waiting: {} as Record<string, string>, problems: new Map<string, InputError>() };
  for (const [key, text] of Object.entries(fields)) {
    const { scenario, mends: more, refusal } = entered(format, draft.whole, { [key]: text });
    if (refusal) {
      draft.waiting[key] = text;
      draft.problems.set(placeOf(refusal).key, refusal);
    } else Object.assign(draft, { whole: scenario, mends: [...draft.mends, ...more] });
  }
  return draft;
}

/** The page's own changes always apply. A field that waits goes on waiting, unless they replace it or leave its view. */
export function withEdit(format: LinkFormat, { whole, waiting }: Draft, changes: Changes): Revised {
  const { scenario, mends } = edited(format, whole, changes);
  const stays = (key: string): boolean => !(key in changes) && scenario.view === whole.view;
  return withWaiting(format, scenario, mends, picked(waiting, stays));
}

/** A field's value applies if it fits, and otherwise waits. A remark says that its text could not even be read. */
export function withField(
  format: LinkFormat,
  draft: Draft,
  field: string,
  value: string | undefined | Remark,
): Revised {
  if (typeof value === "object") {
    const refusal = new InputError(field, value);
    return { ...draft, mends: [], problems: new Map([...draft.problems, [placeOf(refusal).key, refusal]]) };
  }
  const others = picked(draft.waiting, (key) => key !== field);
  const { scenario, mends, refusal } = entered(format, draft.whole, { [field]: value });
  if (refusal) return withWaiting(format, draft.whole, [], { ...others, [field]: value ?? "" });
  return withWaiting(format, scenario, mends, others);
}
