import { suggestion } from "../lib/names.js";
import { phrasebook } from "../lib/remarks.js";
import { quoted } from "../lib/schema.js";

/** What can be wrong with a link, beyond what the API refuses. One without a field is a whole sentence. */
export const problems = phrasebook({
  strangeKey: ({ written, keys }: { written: string; keys: readonly string[] }) =>
    `${quoted(written)} is not a known key${keys.length > 0 ? `; ${suggestion(written, keys)}` : ""}`,
  longLink: ({ most }: { most: number }) => `The link is longer than ${most} characters`,
  manyMistakes: ({ most }: { most: number }) => `The link has more than ${most} wrong values, so none of it is used`,
  needsCustom: ({ group }: { group: string }) => `needs ${group}=custom`,
  noPage: () => "is invented, so it has no page in the Guide",
  noChance: () => "must be over 0%",
  extraCells: () => "has too many parts",
  ambiguous: ({ typed }: { typed: string }) => `could be read in two ways; write ${quoted(typed)} without the comma`,
});
