import type { Dex } from "../../lib/tuxemon/dex.js";

export const creditOf = ({ data: { mod, revision } }: Dex): string =>
  `Figures ${mod ? `from the mod “${mod}”, over those ` : ""}by the Tuxemon contributors, as of the game’s revision ${revision}.`;
