import { phrasebook } from "../remarks.js";

/** What both Tuxemon rule sets say. */
export const tuxemonRemarks = phrasebook({
  otherRevision: ({ name, revision }: { name: string; revision: string }) =>
    `${name}’s figures are from another 2026 revision than ${revision}.`,
  notDataset: () => "must be a dataset, such as the `data` that importMod gives",
});
