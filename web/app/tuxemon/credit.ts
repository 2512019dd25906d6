import type { Dex } from "../../lib/tuxemon/dex.js";

export const creditOf = ({ data: { mod, revision } }: Dex): string =>
  `Figures ${mod ? `from the mod “${mod}”, over those ` : ""}by the Tuxemon contributors, ` +
  `for the development build of 2026 (revision ${revision}). The release 0.4.34 plays by other figures.`;
